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
