import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { prefersStillness } from "../ui/theme";
import { advance, nextBeat } from "./advance";
import { isHeavyHit } from "./incidents/incidents";
import type { Entry, RinkTable, State } from "./types";
import { impulsesSince, isAfter, isContested, motherOf, shipNamed, waitsForBots } from "./view";

/** How long a piece takes to cross a hex. The style sheet's `.piece` transition matches it. */
export const GLIDE_MS = 60;
const PAUSE_MS = 450;
const INCIDENT_MS = 900;
const OWN_PAUSES = new Set(["ice", "slide", "wall", "pole", "breakdown"]);
const PAUSES = new Set([
  ...["tumble", "point", "fire", "seeker-hit", "check", "link", "destroyed"],
  ...["pulse", "break", "cast", "displaced", "esg-hit", "raid", "land"],
]);

/** Whether this entry brings a banner that takes a moment to read. */
function isIncident(entry: Entry, table: RinkTable): boolean {
  return ["check", "destroyed"].includes(entry.kind) || isHeavyHit(entry, table);
}

/** Whether playback pauses at this entry. Small mishaps pause it only for the viewer's own units. */
function deservesPause({ kind, unit }: Entry, table: RinkTable): boolean {
  const isOwn = !isContested(table) || shipNamed(table, motherOf(unit ?? ""))?.seat === table.seat;
  return (
    PAUSES.has(kind) || (kind === "grab" && isContested(table)) || (isOwn && OWN_PAUSES.has(kind))
  );
}

/** How many log entries may be played. An impulse waits for the bots, so that its moves show together. */
function readyLength(table: RinkTable): number {
  const open = waitsForBots(table) && table.impulse > 0;
  return open ? table.log.findLastIndex((entry) => isAfter(table, entry)) + 1 : table.log.length;
}

/** The same moment as another seat sees it. Each has its own log, and no secret is carried over. */
function reseated(trailing: RinkTable, table: RinkTable): RinkTable {
  const told = new Set(trailing.log.filter((e) => !isAfter(trailing, e)).map(({ text }) => text));
  const isSeen = (entry: Entry) => {
    const age = impulsesSince(entry, trailing);
    return isAfter(trailing, entry) || (age === 0 && entry.text !== "" && told.has(entry.text));
  };
  const { seat, own, plans, decision } = table;
  const log = table.log.slice(0, table.log.findLastIndex(isSeen) + 1);
  return { ...trailing, seat, own, plans, decision, log, question: null, legal: [] };
}

/** The table as it looked before log id `until`, or as near to that as there is a frame. */
export function rewind(table: RinkTable, frames: State[], until: number): RinkTable | undefined {
  const next = table.log[until];
  const frame = frames.findLast((state) => next && isAfter(next, state)) ?? frames[0];
  if (!frame) return undefined;
  const log = table.log.filter((entry) => !isAfter(entry, frame));
  const start: RinkTable = { ...table, ...frame, log, question: null, legal: [] };
  const since = table.log.slice(log.length, until);
  return since.reduce((shown, entry) => advance(shown, entry, table), start);
}

/** The table to draw. It lags behind the real one and catches up through the log, which animates the last order. */
export function usePlayback(table: RinkTable, earlier = table) {
  const [last, setTrailing] = useState(earlier);
  const trailing = useMemo(
    () => (last.seat === table.seat ? last : table.seat ? table : reseated(last, table)),
    [last, table],
  );
  // Views that arrived during playback. Each replaces the table built from the log once playback reaches it.
  const passed = useRef(new Map<number, RinkTable>());
  const behind =
    trailing.epoch === table.epoch && trailing.log.length < table.log.length && !prefersStillness();
  const playing = behind && trailing.log.length < readyLength(table);
  const due = useRef(0);

  useLayoutEffect(() => {
    if (!behind || last.seat !== table.seat) passed.current.clear();
    if (!behind) return setTrailing(table);
    passed.current.set(table.log.length, table);
    if (!playing) return;
    const timer = setTimeout(() => {
      const incident = (entry: Entry) => isIncident(entry, table);
      const pauses = (entry: Entry) => incident(entry) || deservesPause(entry, table);
      const beat = nextBeat(table.log.slice(trailing.log.length), pauses);
      const pause = beat.some(incident) ? INCIDENT_MS : PAUSE_MS;
      due.current = performance.now() + (beat.some(pauses) ? pause : GLIDE_MS);
      const step = (shown: RinkTable, entry: Entry) =>
        passed.current.get(entry.id + 1) ?? advance(shown, entry, table);
      setTrailing(beat.reduce(step, trailing));
    }, due.current - performance.now());
    return () => clearTimeout(timer);
  }, [behind, playing, table, trailing, last.seat]);

  return { shown: behind ? trailing : table, playing: behind, skip: () => setTrailing(table) };
}
