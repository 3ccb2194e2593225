import { centre, distance, hexUnder } from "../hex";
import type { Point } from "../../ui/Viewport";
import type { Hex, Rink } from "../types";

const TIERS = [1, -1, 2, -2, 3, -3, 4, -4];

/** How far below its ship a name tag lies. */
export function tagDrop(tier: number): number {
  return Math.sign(tier) + 1.55 * tier;
}

/** For each ship, the nearest place for its tag that is on the ice and covers no ship or other tag. */
export function tagTiers(hexes: Hex[], rink: Pick<Rink, "columns" | "rows">): number[] {
  const taken = hexes.map((hex) => ({ ...centre(hex), reach: 2 }));
  const isFree = (at: Point) =>
    hexUnder(at, rink) !== null &&
    taken.every(({ x, y, reach }) => Math.abs(at.x - x) > 2.9 || Math.abs(at.y - y) > reach);
  return hexes.map((hex) => {
    const { x, y } = centre(hex);
    const tier = TIERS.find((candidate) => isFree({ x, y: y + tagDrop(candidate) })) ?? 1;
    taken.push({ x, y: y + tagDrop(tier), reach: 1.4 });
    return tier;
  });
}

/** How far below its lower pole a gate's name is written. */
export const GATE_LABEL_DROP = 1.5;

/** How far below the puck its label lies, on the ice and clear of the gates' names. Beside a ship it has none. */
export function puckLabelDrop(puck: Hex, ships: Hex[], rink?: Rink): number | undefined {
  const at = centre(puck);
  if (ships.some((ship) => distance(centre(ship), at) <= 4)) return undefined;
  const names =
    rink?.events.flatMap(({ gates }) => gates ?? []).map(([, foot]) => centre(foot)) ?? [];
  return [1.4, -1.4].find(
    (drop) =>
      (!rink || hexUnder({ x: at.x, y: at.y + drop }, rink)) &&
      names.every(
        ({ x, y }) => Math.abs(at.x - x) > 6 || Math.abs(at.y + drop - y - GATE_LABEL_DROP) > 1.4,
      ),
  );
}
