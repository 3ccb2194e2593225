/** "1 point", "2 points". */
export function count(amount: number, one: string, many = `${one}s`): string {
  return `${amount} ${amount === 1 ? one : many}`;
}

export function percent(chance: number): string {
  return `${Math.round(chance * 100)}%`;
}

export function capitalize(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

const TIMES = new Intl.DateTimeFormat(undefined, {
  weekday: "short",
  day: "numeric",
  month: "short",
  year: "numeric",
  hour: "numeric",
  minute: "2-digit",
  timeZoneName: "short",
});

/** One of the server's times, in the viewer's zone, which it names. */
export function whenText(moment: string): string {
  return TIMES.format(new Date(moment));
}

/** 1, 2, ... last. */
export function oneTo(last: number): number[] {
  return Array.from({ length: last }, (_, index) => index + 1);
}

const LIST = new Intl.ListFormat("en-GB");

/** "Red, Blue and Green". */
export function allOf(names: string[]): string {
  return LIST.format(names);
}

export function scoresText(scores: Record<string, number>): string {
  const ranked = Object.entries(scores).sort(([, one], [, other]) => other - one);
  return `${ranked.map(([seat, score]) => `${seat} has ${count(score, "point")}`).join(", ")}.`;
}
