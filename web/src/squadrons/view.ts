import type { Hull, Range, View, Warship } from "./types";

export const GAME = "squadrons";
export const TITLE = "Squadrons";
export const CREDIT =
  "The two-player movement rule in Squadrons is Tyrone Newby's. The card game beneath it is ours.";

export const RANGES: Record<Range, { factor: string; effect: string; heading: string }> = {
  close: { factor: "×2", effect: "Hits are doubled", heading: "bow on" },
  medium: { factor: "×1", effect: "Hits are as printed", heading: "broadside" },
  long: { factor: "×½", effect: "Hits are halved", heading: "stern on" },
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
