import { centre, distance, hexUnder } from "../hex";
import type { Hex, Rink } from "../types";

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
