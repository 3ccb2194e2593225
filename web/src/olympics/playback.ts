import { useLayoutEffect, useState } from "preact/hooks";
import { prefersStillness } from "../shell/theme";
import type { Entry, RinkTable } from "./types";

/** How long a piece takes to cross a hex. The style sheet's `.piece` transition matches it. */
export const GLIDE_MS = 60;
const PAUSE_MS = 450;
const WORTH_A_PAUSE = new Set(["ice", "slide", "tumble", "point", "wall", "pole", "breakdown"]);

/** Shows one more log entry on a table. This is only for the eye: the next view replaces it. */
export function advance(table: RinkTable, entry: Entry): RinkTable {
  const { turn, impulse, kind, unit: name = "", event = "", hex, facing } = entry;
  const next = { ...table, turn, impulse, log: [...table.log, entry] };
  const unit = table.units[name];
  const progress = table.progress[event];
  if ((kind === "move" || kind === "spin") && unit && hex) {
    next.units = { ...table.units, [name]: { ...unit, hex, ...(facing && { facing }) } };
  } else if (kind === "point" && unit && "seat" in unit) {
    next.points = [...table.points, { turn, impulse, event, seat: unit.seat }];
  } else if (kind === "gate" && progress?.passed) {
    const gates = table.rink.events.find(({ id }) => id === event)?.gates ?? [];
    const column = (hex ?? unit?.hex)?.slice(0, 2);
    const before = progress.passed[name];
    const passed = gates.map(([top], index) => before?.[index] || top.slice(0, 2) === column);
    const after = { ...progress, passed: { ...progress.passed, [name]: passed } };
    next.progress = { ...table.progress, [event]: after };
  }
  return next;
}

/** The entries that appear together: those of one impulse, up to one that deserves a pause. */
export function nextBeat(pending: Entry[]): Entry[] {
  const beat: Entry[] = [];
  for (const entry of pending) {
    if (entry.impulse !== pending[0]?.impulse) break;
    beat.push(entry);
    if (WORTH_A_PAUSE.has(entry.kind)) break;
  }
  return beat;
}

/** Trails the real table, so that what the last order did is seen to happen. */
export function usePlayback(table: RinkTable) {
  const [trailing, setTrailing] = useState(table);
  const playing =
    trailing.epoch === table.epoch && trailing.log.length < table.log.length && !prefersStillness();
  const [wait, setWait] = useState(0);
  useLayoutEffect(() => {
    if (!playing) {
      setWait(0);
      return setTrailing(table);
    }
    const timer = setTimeout(() => {
      const beat = nextBeat(table.log.slice(trailing.log.length));
      setWait(beat.some(({ kind }) => WORTH_A_PAUSE.has(kind)) ? PAUSE_MS : GLIDE_MS);
      setTrailing(beat.reduce(advance, trailing));
    }, wait);
    return () => clearTimeout(timer);
  }, [playing, table, trailing, wait]);
  return { shown: playing ? trailing : table, playing, skip: () => setTrailing(table) };
}
