import { useState } from "preact/hooks";
import { CheckField } from "../../ui/fields";
import { Problem } from "../../ui/Problem";
import type { Point, Pointing } from "../../ui/Viewport";
import { Arcs, Sight } from "../contact/Arcs";
import { TargetOrders } from "../contact/TargetOrders";
import { useTarget } from "../contact/useTarget";
import { hexUnder } from "../hex";
import { ActionForm, ActionMarks } from "../systems/ActionForm";
import { ActionList } from "../systems/ActionList";
import { useActions } from "../systems/useActions";
import type { RinkTable } from "../types";
import { decisionOf, focusOf, hasContact, IMPULSES, isActing, shipNamed } from "../view";
import { Earn, earners, GateTimes } from "./Earn";
import { MoveOrders } from "./MoveOrders";
import { PlanEditor } from "./PlanEditor";
import { OutOfReach, type Preview, RouteLayer } from "./RouteLayer";
import { type Plot, usePlot } from "./usePlot";
import { usePointing } from "./usePointing";
import { useRemainder } from "./useRemainder";
import { useTypedRoute } from "./useTypedRoute";
import { useWallWarning } from "./useWallWarning";

/** Whether a route leaves nothing to decide in this turn. On the loose puck or a craft's own ship, the player may want to grab or land. */
function finishesTurn(table: RinkTable, { shown }: Plot): boolean {
  const end = shown?.steps.at(-1);
  if (!shown || !end || (end.impulse < IMPULSES && shown.moves_left > 0)) return false;
  const places = [!end.holding && end.puck, shipNamed(table, focusOf(table).ship.mother)?.hex];
  return !places.includes(end.hex);
}

/**
 * Joins the board and the orders panel while a turn is planned. That is while the ship is `steering`,
 * and before that too, once there is a legal `energy` order to plan with.
 */
export function useMoving(
  table: RinkTable,
  { steering, energy }: { steering: boolean; energy?: string },
  give: (order: string) => void,
) {
  const plot = usePlot(table, steering || energy !== undefined, energy);
  const hasPlan = plot.stops.length > 0;
  // The preview of a button under the pointer is kept with its plan, and hidden once that is replaced.
  const [offered, setOffered] = useState<{ preview: Preview | null; plan: unknown }>();
  const offer = (preview: Preview | null) => setOffered({ preview, plan: plot.plan });

  const send = (order: string) => {
    pointer.forget();
    give(order);
  };
  const remainder = useRemainder(table, steering, plot, send);
  const wallWarning = useWallWarning(decisionOf(table), plot, remainder.steer);
  const go = () =>
    wallWarning.request("go", (now) => {
      if (!now.plan?.order) return null;
      const order = finishesTurn(table, now) ? `${now.plan.order}, coast` : now.plan.order;
      return { order, route: now.route };
    });
  const finish = () =>
    wallWarning.request("coast", ({ plan, route, coast, error, stops }) => {
      if (!plan && (stops.length || !error)) return null;
      return { order: plan?.order ? `${plan.order}, coast` : "route coast", route: coast ?? route };
    });
  const act = (order: string, movesFirst?: number) =>
    remainder.act(order, finishesTurn(table, plot) ? ["coast"] : [], movesFirst);
  const actions = useActions(table, steering, plot.route.length > 0 || remainder.hasMoves, act);
  const targeting = useTarget(table, steering);
  const isEnergy = table.question?.name === "energy";
  const pointer = usePointing(table, plot, targeting, isEnergy ? undefined : go);
  const typed = useTypedRoute(table, plot, steering ? { go, coast: finish } : null);

  const pickForAction = (at: Point | null) => {
    const hex = at && hexUnder(at, table.rink);
    if (hex) actions.pickHex?.(hex);
  };
  const pointingForAction: Pointing = {
    onPoint: (at, by) => by === "touch" && pickForAction(at),
    onPick: pickForAction,
  };
  const plotting = (plot.active || isEnergy) && !actions.draft;
  const fromButton = plot.active && offered?.plan === plot.plan ? offered.preview : null;
  const preview = (!actions.draft && pointer.preview) || fromButton || {};
  const editor = { table, plot, offer, pointer };
  return {
    plot,
    remainder,
    offer,
    draft: actions.draft?.action,
    picked: targeting.isPicked ? targeting.target?.name : undefined,
    isLifting: pointer.liftedStop !== undefined,
    tip: actions.draft ? null : pointer.tip,
    warning: wallWarning.warning,
    waiting: wallWarning.waiting || (hasPlan && plot.active && !plot.plan && !plot.error),
    pointing: actions.draft ? pointingForAction : pointer.pointing,
    commands: { ...typed, working: typed.working || wallWarning.waiting },
    earners: plot.active && !actions.draft ? earners({ table, plot }) : null,
    shade: plotting && <OutOfReach plot={plot} />,
    layer: (
      <>
        {steering && !actions.draft && <Arcs table={table} targeting={targeting} />}
        {isEnergy && <GateTimes table={table} plot={plot} />}
        <RouteLayer {...{ table, plot, preview }} remainder={remainder.route} />
      </>
    ),
    sight: actions.draft ? (
      <ActionMarks actions={actions} />
    ) : (
      steering && <Sight table={table} targeting={targeting} />
    ),
    /** The plan, as it is shown beside the choice of speed. */
    sketch: (
      <>
        <Earn table={table} plot={plot} />
        {hasPlan && <PlanEditor {...editor} wallWarning={wallWarning} />}
      </>
    ),
    orders: actions.draft ? (
      <ActionForm actions={actions} />
    ) : (
      <MoveOrders {...editor} {...{ wallWarning, remainder, go, finish }} send={act}>
        {hasContact(table) && <TargetOrders {...{ table, targeting, actions, act }} />}
        <ActionList actions={actions} target={null} summary="Systems" />
        <Problem text={actions.error} />
        {isActing(table) && (hasPlan || remainder.steps.length > 0) && (
          <CheckField
            label="Skate on after acting"
            value={remainder.goesOn}
            onChange={remainder.setGoesOn}
          />
        )}
      </MoveOrders>
    ),
  };
}

export type Moving = ReturnType<typeof useMoving>;
