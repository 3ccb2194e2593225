/** Adds up the collisions that the server foresees on a route. */
import type { Hit, Route } from "./routes";

function sumOf(one: Hit, other: Hit): Hit {
  return {
    ...one,
    damage: one.damage + other.damage,
    through: one.through + other.through,
    inside: one.inside + other.inside,
  };
}

const hitsOn = (route: Route) => route.flatMap((move) => move.hits ?? []);

export type Harm = Hit & { times: number };

/** One sum for each cause and shield. */
export function harmOf(route: Route): Harm[] {
  const sums = new Map<string, Harm>();
  for (const hit of hitsOn(route)) {
    const key = `${hit.cause} ${hit.shield}`;
    const before = sums.get(key);
    sums.set(
      key,
      before ? { ...sumOf(before, hit), times: before.times + 1 } : { ...hit, times: 1 },
    );
  }
  return [...sums.values()];
}

/** All the wall's hits that reinforcement does not stop, as one. Null if there are none. */
export function wallHarm(route: Route): Hit | null {
  const hits = hitsOn(route).filter(({ cause, through }) => cause === "wall" && through > 0);
  return hits.length ? hits.reduce(sumOf) : null;
}
