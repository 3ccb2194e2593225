/** The page hands failures on as words. This keeps the rule that came with each of the latest. */
const KEPT = 20;

let latest: { words: string; rule: string }[] = [];

export function noteRefusal(words: string, rule: string): void {
  latest = [{ words, rule }, ...latest].slice(0, KEPT);
}

/** The rule behind the refusal that a message quotes. */
export function ruleBehind(message: string): string | undefined {
  return latest.find(({ words }) => message.toLowerCase().includes(words.toLowerCase()))?.rule;
}
