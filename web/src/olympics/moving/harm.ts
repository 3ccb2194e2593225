/** What a route's collisions would cost, once reinforcement has taken its share. */
import type { Secrets, Ship } from "../types";
import type { Route } from "./routes";

export type Guard = Pick<Ship, "shields"> & Pick<Secrets, "reinforcement" | "general">;

/** All the hits of one cause on one shield. */
export interface Blow {
  cause: string;
  /** From 0, the front. */
  side: number;
  damage: number;
  /** The part that reinforcement does not stop. */
  through: number;
  /** Whether some gets past the shield too. */
  inside: boolean;
}

/** The blows from move `from` on. Earlier ones only wear the guard down. */
export function blowsOf(route: Route, guard: Guard, from = 0): Blow[] {
  const [shields, specific] = [[...guard.shields], [...guard.reinforcement]];
  let { general } = guard;
  const blows = new Map<string, Blow>();
  for (const [index, { damage = 0, cause = "", shield = 1 }] of route.entries()) {
    const side = shield - 1;
    const [boxes = 0, points = 0] = [shields[side], specific[side]];
    const shared = Math.min(general, damage);
    const own = boxes ? Math.min(points, damage - shared) : 0;
    const through = damage - shared - own;
    general -= shared;
    specific[side] = points - own;
    shields[side] = Math.max(0, boxes - through);
    if (!damage || index < from) continue;

    const before = blows.get(cause + side);
    blows.set(cause + side, {
      cause,
      side,
      damage: damage + (before?.damage ?? 0),
      through: through + (before?.through ?? 0),
      inside: through > boxes,
    });
  }
  return [...blows.values()];
}

/** The wall's damage that reinforcement does not stop. */
export function wallDamage(route: Route, guard: Guard): number {
  return blowsOf(route, guard)
    .filter(({ cause }) => cause === "wall")
    .reduce((sum, { through }) => sum + through, 0);
}
