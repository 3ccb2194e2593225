import { useEffect, useRef, useState } from "preact/hooks";
import { play } from "../../ui/sound";
import { prefersStillness } from "../../ui/theme";
import type { Entry, Moment, View } from "../types";
import { isAfter } from "../view";
import { byWeight, type Incident, incidentsIn } from "./incidents";
import { SOUNDS } from "./sounds";

const SHOWN_MS = 5000;
const MOST_SHOWN = 2;

/** Log ids differ by seat, so an incident is known by its words. */
const wordsOf = ({ id, kind, title, details }: Incident) => [id, kind, title, ...details].join();

/** The incidents that have just come into the log. Each is sounded once, and shown for a few seconds. */
export function useIncidents(view: View, log: Entry[]): Incident[] {
  const [shown, setShown] = useState<Incident[]>([]);
  const seen = useRef<{ at: Moment; incidents: Incident[] }>(null);

  useEffect(() => {
    const before = seen.current;
    const incidents = incidentsIn(log, view);
    seen.current = { at: view, incidents };
    if (!before) return;
    // An undo, or a step back in a replay.
    if (isAfter(before.at, view)) return setShown((old) => (old.length ? [] : old));
    const known = new Set(before.incidents.map(wordsOf));
    const arrived = incidents
      .filter((incident) => !known.has(wordsOf(incident)) && !isAfter(before.at, incident))
      .sort(byWeight);
    const [first] = arrived;
    if (!first) return;
    if (!before.incidents.some(({ id, kind }) => id === first.id && kind === first.kind))
      play(SOUNDS[first.kind]);
    const stays = ({ id }: Incident) => arrived.every((incident) => incident.id !== id);
    setShown((old) => {
      const all = [...arrived, ...old.filter(stays).sort(byWeight)];
      // Without playback they come too fast for each to have its turn.
      return (prefersStillness() ? all.sort(byWeight) : all).slice(0, MOST_SHOWN);
    });
  }, [view, log]);

  useEffect(() => {
    if (!shown.length) return;
    const timer = setTimeout(() => setShown([]), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [shown]);
  return shown;
}
