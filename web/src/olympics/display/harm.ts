import type { Entry, Moment } from "../types";

/** Boxes lost: from each shield, clockwise from the front, and from each system, by its name. */
export interface Harm {
  shields: number[];
  systems: Map<string, number>;
}

/** What these entries take from one ship. */
export function harmIn(entries: Entry[], name: string): Harm {
  const harm: Harm = { shields: [0, 0, 0, 0, 0, 0], systems: new Map() };
  for (const { kind, unit, shield = 1, boxes = 0, system = "" } of entries) {
    if (unit !== name) continue;
    if (kind === "damage") harm.shields[shield - 1] = (harm.shields[shield - 1] ?? 0) + boxes;
    if (kind === "internal") harm.systems.set(system, (harm.systems.get(system) ?? 0) + 1);
  }
  return harm;
}

/** What a ship has lost in this turn. Until a turn's first impulse, that is the turn just played. */
export function freshHarm(log: Entry[], { turn, impulse }: Moment, name: string): Harm {
  const first = impulse > 0 ? turn : turn - 1;
  return harmIn(log.slice(log.findLastIndex((entry) => entry.turn < first) + 1), name);
}

/** Of a row of boxes: how many it began with, how many are left, and how many of the rest were just lost. */
export interface Wear {
  full: number;
  left: number;
  fresh: number;
}

export type BoxState = "sound" | "fresh" | "lost";

/** Each box of a row in the order in which they are crossed off. */
export function boxStates({ full, left, fresh }: Wear): BoxState[] {
  const lost = full - left;
  return Array.from({ length: full }, (_, box) =>
    box >= lost ? "sound" : box >= lost - fresh ? "fresh" : "lost",
  );
}

export function wearText({ full, left, fresh }: Wear): string {
  const lately = Math.min(fresh, full - left);
  return `${left} of ${full} ${full === 1 ? "box" : "boxes"}${lately > 0 ? `, ${lately} just lost` : ""}`;
}
