import type { RinkEvent } from "../types";

const TONES = 6;

/** These events always have the same colour and flag, whichever others are in the game. */
const STANDARD = ["bobsled", "slalom", "hockey", "figure-skating", "ski-jumping"];
const STANDARD_GATES = STANDARD.slice(0, 2);

/** A square flag, a pennant and a swallowtail, each flying from the top of a mast. */
const FLAGS = ["M0-2h1.3v1.1H0z", "M0-2.1l1.5.65L0-.8z", "M0-2h1.5l-.5.55.5.55H0z"];

const ICONS: Record<string, string> = {
  nets: "M6 3l6 14q.5 1 2 1h7v3h-9q-2 0-3-2L3 4M17 12h4",
  targets: "M12 5a7 7 0 1 0 0 14 7 7 0 0 0 0-14zM12 2v6m0 8v6M2 12h6m8 0h6",
  "facing changes": "M7 3h6v7l7 3v3H7zM4 21h15q3 0 3-2M9 16v5M17 16v5",
  "moves lost": "M12 2v20M3.5 7l17 10M20.5 7l-17 10M9 3l3 3 3-3M9 21l3-3 3 3",
  "hexes moved": "M8 6h8a6 6 0 0 1 0 12H8A6 6 0 0 1 8 6zM10 3l3 3-3 3",
  sideslips: "M8 22v-4l8-4v-4L8 6V2",
};
const GATE_ICONS = ["M5 22V3h14v11H5", "M6 22V2l15 6.5L6 15", "M5 22V3h16l-5 5.5 5 5.5H5"];

export interface Look {
  /** A class that sets `--tone`. */
  tone: string;
  flag: string;
  icon: string;
}

/** How an event is drawn. It follows from its kind and place, so a new event needs no art. */
export function lookOf(event: RinkEvent, events: RinkEvent[]): Look {
  const place = (first: string[], among: RinkEvent[]) =>
    [...new Set([...first, ...among.map(({ id }) => id)])].indexOf(event.id);
  const alike = events.filter(({ kind }) => kind === event.kind);
  const shape = place(event.kind === "gates" ? STANDARD_GATES : [], alike) % FLAGS.length;
  return {
    tone: `tone-${place(STANDARD, events) % TONES}`,
    flag: FLAGS[shape] ?? "",
    icon: ICONS[event.measure ?? event.kind] ?? GATE_ICONS[shape] ?? "",
  };
}
