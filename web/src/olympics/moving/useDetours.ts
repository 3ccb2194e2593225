/** A waypoint's final facing can rule out the next hex. These are the ways on from its other facings. */
import { useMemo } from "preact/hooks";
import { api } from "../../net/api";
import { useLoad } from "../../net/useLoad";
import { FACINGS } from "../hex";
import type { RinkTable } from "../types";
import { hitsWall, type Maps, ordersOf, type Route, type RouteMap, waysTo } from "./routes";

/** Each facing costs the server a search, so only those that arrive about as soon are tried. */
const MOST_EXTRA_MOVES = 4;

export interface Detour {
  /** Another way to the last waypoint. */
  route: Route;
  map: RouteMap;
}

const NONE: Detour[] = [];

function gainsOf(route: Route): string[] {
  return route.flatMap((move) => [...(move.points ?? []), ...(move.gate ?? [])]);
}

/** The safe ways to the end of `route` with other facings, if they earn all that it does. */
export function otherArrivals(route: Route, choices: Maps): Route[] {
  const end = route.at(-1);
  if (!end) return [];
  const times = (way: Route, gain: string) => gainsOf(way).filter((other) => other === gain).length;
  return FACINGS.filter((facing) => facing !== end.facing)
    .map((facing) => waysTo(choices, end.hex, facing).safe)
    .filter((way) => way !== null)
    .filter((way) => way.length <= route.length + MOST_EXTRA_MOVES && !hitsWall(way))
    .filter((way) => gainsOf(route).every((gain) => times(way, gain) >= times(route, gain)));
}

/** Null until they have all come. They are asked for one by one, and only once `ready`. */
export function useDetours(table: RinkTable, arrivals: Route[], ready: boolean): Detour[] | null {
  const { id, seat, decision } = table;
  const load = useMemo(() => {
    if (!ready || !arrivals.length) return null;
    return async (signal: AbortSignal) => {
      const detours: Detour[] = [];
      for (const route of arrivals) {
        const asked = { via: ordersOf(route), risky: false };
        const map = await api.preview<RouteMap>({ id, seat, decision }, "routes", asked, signal);
        detours.push({ route, map });
      }
      return detours;
    };
  }, [id, seat, decision, arrivals, ready]);
  const { value, error } = useLoad(load);
  return error || !arrivals.length ? NONE : value;
}
