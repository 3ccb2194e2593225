/** The log in fewer lines. */
import { allOf, count } from "../ui/words";
import type { Entry } from "./types";
import { momentText } from "./view";

function salvoText(first: Entry, launches: Entry[]): string {
  const kinds = launches.map(({ what = "" }) => what);
  const counted = [...new Set(kinds)].map((kind) =>
    count(kinds.filter((other) => other === kind).length, kind),
  );
  return first.text.replace(new RegExp(`launches an? ${first.what}`), `launches ${allOf(counted)}`);
}

/** All that a unit launches at one target in an impulse becomes one entry. */
export function retold(log: Entry[]): Entry[] {
  const salvos = new Map<string, Entry[]>();
  const keyOf = (entry: Entry) => `${momentText(entry)} ${entry.unit} ${entry.target}`;
  for (const entry of log) {
    if (entry.kind === "launch")
      salvos.set(keyOf(entry), [...(salvos.get(keyOf(entry)) ?? []), entry]);
  }
  return log.flatMap((entry) => {
    const salvo = entry.kind === "launch" ? salvos.get(keyOf(entry)) : undefined;
    if (!salvo || salvo.length === 1) return entry;
    return salvo[0] === entry ? { ...entry, text: salvoText(entry, salvo) } : [];
  });
}
