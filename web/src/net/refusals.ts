/** Components get a failure only as its message. This remembers which rule each recent message cited. */
const KEPT = 20;

let latest: { words: string; rule: string }[] = [];

export function noteRefusal(words: string, rule: string): void {
  latest = [{ words, rule }, ...latest].slice(0, KEPT);
}

/** The rule behind the refusal that a message quotes. */
export function ruleBehind(message: string): string | undefined {
  return latest.find(({ words }) => message.toLowerCase().includes(words.toLowerCase()))?.rule;
}
