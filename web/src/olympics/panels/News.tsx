import { useState } from "preact/hooks";
import { Icon } from "../../shell/Icon";
import { LogText } from "../../shell/Log";
import type { Entry, RinkTable } from "../types";

const SPOILERS = new Set(["slide", "tumble", "breakdown"]);
const MISHAPS = new Set(["tumble-end", "link-broken", "destroyed"]);

/** What the player must not miss of the entries that followed their last order. */
export function newsIn(entries: Entry[]): { spoiled: Entry[]; points: Entry[] } {
  const isSpoiler = (entry?: Entry) => entry !== undefined && SPOILERS.has(entry.kind);
  const told = entries.filter((entry) => entry.text);
  return {
    spoiled: told.filter(
      (entry, index) =>
        isSpoiler(entry) ||
        MISHAPS.has(entry.kind) ||
        (entry.kind === "ice" && isSpoiler(told[index + 1])),
    ),
    points: told.filter((entry) => entry.kind === "point"),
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

export function News({ entries }: { entries: Entry[] }) {
  const { spoiled, points } = newsIn(entries);
  const note = (told: Entry[], tone: string, icon: "star" | "warning") =>
    told.length > 0 && (
      <div class={`note news ${tone}`} role="status">
        <Icon name={icon} />
        <div>
          {told.map((entry) => (
            <p>
              <LogText entry={entry} />
            </p>
          ))}
        </div>
      </div>
    );
  return (
    <>
      {note(spoiled, "risk", "warning")}
      {note(points, "good", "star")}
    </>
  );
}

export function wasSpoiled(entries: Entry[]): boolean {
  return entries.some((entry) => SPOILERS.has(entry.kind));
}
