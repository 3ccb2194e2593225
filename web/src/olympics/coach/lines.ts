/** A line of play from a review, as positions to step through and paths to draw. */
import type { Line as AnyLine } from "../../net/schema";
import { advance } from "../advance";
import { placedBy } from "../board/Effects";
import type { Entry, Hex, RinkTable, View } from "../types";
import { IMPULSES } from "../view";

export type Line = Omit<AnyLine, "log"> & { log: Entry[] };
export type Side = "advised" | "taken";
export type Position = View & { log: Entry[] };

export const SIDES: Side[] = ["advised", "taken"];

/** The position at the decision, and then after each impulse to the end of the turn. */
export function positionsOf(start: Position, log: Entry[]): Position[] {
  // Playback reads nothing of a table but its view and its log.
  const ahead = start as RinkTable;
  const positions = [ahead];
  let shown = ahead;
  for (let impulse = start.impulse; impulse <= IMPULSES; impulse += 1) {
    const due = log.filter((entry) => entry.impulse === impulse);
    // The line's log is one seat's, and so is not numbered like the replay's that it follows.
    for (const entry of due) shown = advance(shown, { ...entry, id: shown.log.length }, ahead);
    positions.push({ ...shown, turn: Math.max(1, start.turn), impulse });
  }
  return positions;
}

/** The hexes that a unit passes, from the one in which it starts. */
export function pathOf(unit: string, start: Hex | null | undefined, log: Entry[]): Hex[] {
  const hexes = [start, ...log.filter((entry) => placedBy(entry) === unit).map(({ hex }) => hex)];
  return hexes.flatMap((hex, index) => (hex && hex !== hexes[index - 1] ? hex : []));
}

/** The puck's path in each stretch that it glides, as against being towed. */
export function glidesOf({ units: { puck } }: View, log: Entry[]): Hex[][] {
  const glides: Hex[][] = [];
  let { hex, held_by: holder } = puck;
  let glide: Hex[] | null = null;
  for (const entry of log) {
    if (entry.kind === "grab") [holder, glide] = [entry.unit ?? null, null];
    if (["release", "bump", "link-broken"].includes(entry.kind)) [holder, glide] = [null, null];
    if (placedBy(entry) !== "puck" || !entry.hex) continue;
    if (!holder && !glide) glides.push((glide = hex ? [hex] : []));
    hex = entry.hex;
    glide?.push(hex);
  }
  return glides;
}
