import type { Hull, Range, View, Warship } from "./types";

export const GAME = "squadrons";
export const TITLE = "Squadrons";
export const CREDIT =
  "The two-player movement rule in Squadrons is Tyrone Newby's. The card game beneath it is ours.";

export const RANGES: Record<Range, Record<"factor" | "effect" | "heading" | "turning", string>> = {
  close: { factor: "×2", effect: "Hits are doubled", heading: "bow on", turning: "toward" },
  medium: {
    factor: "×1",
    effect: "Hits are as printed",
    heading: "broadside",
    turning: "broadside",
  },
  long: { factor: "×½", effect: "Hits are halved", heading: "stern on", turning: "away" },
};

export interface Vessel {
  ship: Warship;
  hull: Hull;
}

/** A seat's ships, afloat or sunk, in the order in which they joined. */
export function vesselsOf(view: View, seat: string): Vessel[] {
  return Object.entries(view.ships).flatMap(([name, hull]) => {
    const ship = view.fleet[name];
    return ship && hull.seat === seat ? [{ ship, hull }] : [];
  });
}

export function hitsLeft(hull: Hull): number {
  return hull.sunk ? 0 : Math.max(0, hull.hit_points - hull.hits);
}

/** The attack that awaits its answer. One that the end of the game cut short never lands. */
export function attackInFlight({ attack, over }: View): View["attack"] {
  return over ? null : attack;
}
