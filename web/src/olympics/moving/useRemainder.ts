import { useState } from "preact/hooks";
import { usePreview } from "../../net/useLoad";
import type { RinkTable } from "../types";
import { focusOf, isActing } from "../view";
import { GRAB } from "./menus";
import { fromNextMove, isPuckOrder, routeOrder, withOrder } from "./remainder";
import { moveOf, movesOf, ordersOf, type Plan } from "./routes";
import type { Plot } from "./usePlot";

/** What is left of the ship's route. An action is put in front of it, so that one order acts and skates on. */
export function useRemainder(
  table: RinkTable,
  active: boolean,
  plot: Plot,
  send: (order: string) => void,
) {
  const { name } = focusOf(table);
  // A ship with a route is not asked again after an action. So that the player can act twice, the
  // route is taken off the ship and kept here until the ship moves.
  const [kept, keep] = useState<{ at: string; steps: string[] }>();
  const [goesOn, setGoesOn] = useState(true);
  const at = [name, table.epoch, table.turn, table.own[name]?.moves_left].join();
  const given = table.own[name]?.route;
  const onward = given ? fromNextMove(given) : kept?.at === at ? kept.steps : [];
  const steps = given && isActing(table) ? given.steps : onward;
  const waiting = steps.slice(0, steps.length - onward.length);

  const coasts = onward.includes("coast");
  const via = (given?.steering ?? onward).filter((step) => !/^(coast|tac )/.test(step));
  const asked = active && steps.length ? { stops: via.length ? [{ steps: via }] : [] } : null;
  const { value: plan, error } = usePreview<Plan>(table, "plan", asked);
  const coasting = (coasts && plan?.coast?.moves.map(moveOf)) || [];

  const steer = (route: string) => {
    keep(undefined);
    plot.depart();
    send(route);
  };
  /** A plotted route takes the place of the old, and `ending` follows it. A system's order has `movesFirst`. */
  const act = (order: string, ending: string[], movesFirst?: number) => {
    if ((!isActing(table) && movesFirst === undefined) || order === "pass") return send(order);
    const plotted = ordersOf(plot.shown?.steps ?? []);
    const route = plotted.length ? [...plotted, ...ending] : onward;
    // What was to be done with the puck on this impulse comes first, since fire is the later step.
    const isDue = table.question?.name === "activity" && !plotted.length && !isPuckOrder(order);
    const due = isDue ? waiting.filter(isPuckOrder) : [];
    // With the puck in tow, the old route is seldom the right one.
    if (movesFirst || (goesOn && order !== GRAB))
      return steer(routeOrder([...due, ...withOrder(route, order, movesFirst ?? 0)]));
    keep({ at, steps: onward });
    send(routeOrder([...due, order]));
  };
  return {
    steps,
    /** The orders that come before the route's next move. */
    waiting,
    hasMoves: onward.length > 0,
    route: plan && [...movesOf(plan.steps), ...coasting],
    doubtful: error !== null || !!plan?.problem,
    goesOn,
    setGoesOn,
    act,
    steer,
    carryOn: () => steer(routeOrder(steps)),
  };
}

export type Remainder = ReturnType<typeof useRemainder>;
