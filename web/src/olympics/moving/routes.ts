/** Reads the server's plans, and its trees of routes. */
import type * as server from "../../net/schema";
import type { Pose } from "../types";

export type Hit = server.OlympicsRouteHit;
export type Odds = server.OlympicsIceOdds;
export type Stop = server.OlympicsStop;
export type Plan = server.OlympicsPlan;
export type PlanStep = server.OlympicsPlanStep;
export type PlanOffer = server.OlympicsPlanOffer;
export type Reach = server.OlympicsReach;

export interface Move extends Pose, server.OlympicsMoveNotes {
  order: string;
  impulse: number;
}

/** Every move from where the ship is now. */
export type Route = Move[];

type Noted = Pick<PlanStep, "order" | "hex" | "facing" | "impulse" | "notes">;

export function moveOf({ order, hex, facing, impulse, notes }: Noted): Move {
  return { order, hex, facing, impulse, ...notes };
}

export function movesOf(steps: PlanStep[]): Route {
  return steps.filter((step) => step.is_move).map(moveOf);
}

/** The moves from a tree's root to the node of that number. */
export function routeTo(nodes: Reach["nodes"], index: number | undefined): Route {
  const route: Route = [];
  let node = nodes[index ?? -1];
  while (node) {
    const [parent, order, hex, facing, impulse, notes] = node;
    if (parent < 0) break;
    route.unshift({ order, hex, facing, impulse, ...(notes || {}) });
    node = nodes[parent];
  }
  return route;
}

export function ordersOf(steps: { order: string }[]): string[] {
  return steps.map((step) => step.order);
}
