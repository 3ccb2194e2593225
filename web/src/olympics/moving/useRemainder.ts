import { useState } from "preact/hooks";
import { usePreview } from "../../net/useLoad";
import type { RinkTable } from "../types";
import { focusOf, isActing } from "../view";
import { GRAB } from "./menus";
import { routeOrder, withOrder } from "./remainder";
import { type RouteMap, routeTo } from "./routes";

/** What is left of the ship's route. An action is put in front of it, so that one order acts and skates on. */
export function useRemainder(table: RinkTable, active: boolean, send: (order: string) => void) {
  const { name } = focusOf(table);
  // A ship with a route is not asked again after an action. So that the player can act twice, the
  // route is taken off the ship and kept here until the ship moves.
  const [kept, keep] = useState<{ at: string; steps: string[] }>();
  const [goesOn, setGoesOn] = useState(true);
  const at = [name, table.epoch, table.turn, table.own[name]?.moves_left].join();
  const keptSteps = kept?.at === at ? kept.steps : [];
  const left = table.own[name]?.route ?? { steps: keptSteps, steering: keptSteps };
  const { steering } = left;
  const steps = isActing(table) ? left.steps : steering;

  const via = steering.filter((step) => step !== "coast");
  const asked = active && steps.length ? { via, risky: false } : null;
  const { value: map, error } = usePreview<RouteMap>(table, "routes", asked);
  const end = steps.includes("coast") ? (map?.coast ?? map?.start) : map?.start;

  const steer = (route: string) => {
    keep(undefined);
    send(route);
  };
  /** `plotted` is a new route, which takes the place of the old. A system's order has `movesFirst`. */
  const act = (order: string, plotted?: string[], movesFirst?: number) => {
    if ((!isActing(table) && movesFirst === undefined) || order === "pass") return send(order);
    const onward = plotted ?? steering;
    // With the puck in tow, the old route is seldom the right one.
    if (movesFirst || (goesOn && order !== GRAB))
      return steer(routeOrder(withOrder(onward, order, movesFirst ?? 0)));
    keep({ at, steps: onward });
    send(routeOrder([order]));
  };
  return {
    steps,
    steering,
    route: routeTo(map, end),
    doubtful: error !== null,
    goesOn,
    setGoesOn,
    act,
    steer,
    carryOn: () => steer(routeOrder(steps)),
  };
}

export type Remainder = ReturnType<typeof useRemainder>;
