/** localStorage, with memory in its place where the browser forbids it. */
const memory = new Map<string, string>();

export function recall(key: string): string | null {
  try {
    return memory.get(key) ?? localStorage.getItem(`wardroom.${key}`);
  } catch {
    return null;
  }
}

export function remember(key: string, value: string): void {
  try {
    localStorage.setItem(`wardroom.${key}`, value);
  } catch {
    memory.set(key, value);
  }
}

function shelf<T>(name: string): [string, T][] {
  try {
    return [...new Map<string, T>(JSON.parse(recall(name) ?? "[]") as [string, T][])];
  } catch {
    return [];
  }
}

export function recallRecent<T>(name: string, key: string): T | undefined {
  return new Map(shelf<T>(name)).get(key);
}

/** Keeps the newest `most` values under one name. Undefined removes a value. */
export function rememberRecent(name: string, key: string, value: unknown, most: number): void {
  const others = shelf(name).filter(([other]) => other !== key);
  const all = value === undefined ? others : [...others, [key, value]];
  remember(name, JSON.stringify(all.slice(-most)));
}
