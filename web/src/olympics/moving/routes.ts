/** Reads the server's tree of routes. */
import type * as server from "../../net/schema";
import type { Facing, Hex, Pose } from "../types";
import { routeOrder } from "./remainder";

export type Hit = server.OlympicsRouteHit;
export type Outcome = server.OlympicsMoveNotes;
export type Odds = server.OlympicsIceOdds;
export type RouteMap = server.OlympicsRouteMap;

export interface Maps {
  safe: RouteMap | null;
  risky: RouteMap | null;
}

export interface Move extends Pose, Outcome {
  order: string;
  impulse: number;
}

/** Every move from where the ship is now. */
export type Route = Move[];

/** The moves from the tree's root to the node of that number. Null if there are none. */
export function routeTo(map: RouteMap | null, index: number | null | undefined): Route | null {
  const route: Route = [];
  let node = map?.nodes[index ?? -1];
  while (node) {
    const [parent, order, hex, facing, impulse, outcome] = node;
    if (parent < 0) break;
    route.unshift({ order, hex, facing, impulse, ...(outcome || {}) });
    node = map?.nodes[parent];
  }
  return route.length ? route : null;
}

/** The safe way and the risky one to a hex, with any final facing unless one is given. */
export function waysTo({ safe, risky }: Maps, hex: Hex, facing?: Facing) {
  const find = (map: RouteMap | null) => {
    const end = facing ? map?.ends[hex]?.[facing] : map?.best[hex];
    return end === map?.start ? null : routeTo(map, end);
  };
  return { safe: find(safe), risky: find(risky) };
}

export function hitsWall(route: Route): boolean {
  return route.some((move) => move.cause === "wall");
}

export function ordersOf(route: Route): string[] {
  return route.map((move) => move.order);
}

interface Ending {
  thenCoast: boolean;
}

export function stepsFor(route: Route, { thenCoast }: Ending): string[] {
  return [...ordersOf(route), ...(thenCoast ? ["coast"] : [])];
}

export function planFor(route: Route, { thenCoast }: Ending): string {
  return routeOrder(stepsFor(route, { thenCoast }));
}
