import { useState } from "preact/hooks";
import type { Entry, RinkTable } from "./types";

const FAILED_ROLLS = new Set(["ice", "slide", "breakdown"]);
const MISHAPS = new Set(["slide", "tumble", "tumble-end", "breakdown", "link-broken", "destroyed"]);

/** What the player must not miss of the entries that followed their last order. */
export function newsIn(entries: Entry[]) {
  const mishaps = entries.filter(
    ({ kind }, index) =>
      MISHAPS.has(kind) || (kind === "ice" && entries[index + 1]?.kind === "tumble"),
  );
  return {
    mishaps,
    spoiled: mishaps.some(({ kind }) => FAILED_ROLLS.has(kind)),
    points: entries.filter(({ kind }) => kind === "point"),
  };
}

/** The entries added by the latest decision. After a reload or an undo there are none. */
export function useRecent({ decision, epoch, log }: RinkTable): Entry[] {
  const now = { decision, epoch, length: log.length };
  const [seen, setSeen] = useState({ ...now, from: log.length });
  if (seen.decision === decision && seen.epoch === epoch) return log.slice(seen.from);
  const from = seen.epoch === epoch ? seen.length : log.length;
  setSeen({ ...now, from });
  return log.slice(from);
}
