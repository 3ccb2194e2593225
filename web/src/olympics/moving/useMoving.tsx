import { useState } from "preact/hooks";
import { CheckField } from "../../ui/fields";
import { Problem } from "../../ui/Problem";
import type { Means, Pointing, Tip } from "../../ui/Viewport";
import { Arcs, Sight } from "../contact/Arcs";
import { TargetOrders } from "../contact/TargetOrders";
import { useTarget } from "../contact/useTarget";
import { centre, hexUnder } from "../hex";
import { ActionForm, ActionMarks } from "../systems/ActionForm";
import { ActionList } from "../systems/ActionList";
import { useActions } from "../systems/useActions";
import type { Hex, RinkTable } from "../types";
import { decisionOf, focusOf, hullOf, IMPULSES, isActing, hasContact, shipNamed } from "../view";
import { MoveOrders } from "./MoveOrders";
import { OutOfReach, type Preview, RouteLayer } from "./RouteLayer";
import { planFor, stepsFor } from "./routes";
import { PICK, RouteTip } from "./RouteTip";
import { useWallWarning } from "./useWallWarning";
import { usePlot } from "./usePlot";
import { useRemainder } from "./useRemainder";
import { useTypedRoute } from "./useTypedRoute";

/** The tooltip is placed so as not to hide about this many of the route's last moves. */
const APPROACH_MOVES = 6;

/** Joins the board and the orders panel while the ship is being steered. */
export function useMoving(table: RinkTable, active: boolean, give: (order: string) => void) {
  const plot = usePlot(table, active);
  const [pointer, setPointer] = useState<{ hex: Hex; by: Means } | null>(null);
  // The preview of a button under the pointer is kept with its route map, and hidden once that map is replaced.
  const [offered, setOffered] = useState<{ preview: Preview | null; map: unknown }>();
  const offer = (preview: Preview | null) => setOffered({ preview, map: plot.maps.safe });
  const { ship } = focusOf(table);
  const end = plot.route.at(-1);

  const send = (order: string) => {
    setPointer(null);
    give(order);
  };
  const remainder = useRemainder(table, active, send);
  const wallWarning = useWallWarning(decisionOf(table), plot, remainder.steer);
  const targeting = useTarget(table, active);
  const { puck } = table.units;
  const usesLastMove = end?.impulse === IMPULSES || plot.maps.safe?.moves_left === 0;
  // Do not coast on from the loose puck or a craft's own ship: the player may want to grab or land there.
  const stops = [!puck.held_by && puck.hex, shipNamed(table, ship.mother)?.hex];
  const thenCoast = usesLastMove && !(end && stops.includes(end.hex));
  const go = () =>
    wallWarning.request("go", planFor(plot.route, { thenCoast }), ({ route }) => route);
  const finish = () =>
    wallWarning.request(
      "coast",
      planFor(plot.route, { thenCoast: true }),
      (now) => now.maps.safe && (now.coast ?? now.route),
    );
  const typed = useTypedRoute(table, plot, { go, coast: finish });
  const act = (order: string, movesFirst?: number) =>
    remainder.act(order, end && stepsFor(plot.route, { thenCoast }), movesFirst);
  const actions = useActions(table, active, !!end || remainder.steering.length > 0, act);

  /** A click on another unit targets it. A second click plots a route to its hex. */
  const newTargetIn = (hex: Hex | null | undefined) => {
    const here = targeting.candidates.filter((unit) => unit.hex === hex);
    const chosen = targeting.isPicked && here.some((unit) => unit === targeting.target);
    return chosen || hex === end?.hex ? undefined : here[0];
  };

  const pointing: Pointing = {
    onPoint(at, by) {
      const byTouch = by === "touch";
      const hex = at && hexUnder(at, table.rink);
      if (actions.draft) return void (byTouch && hex && actions.pickHex?.(hex));
      setPointer((old) => (hex === old?.hex && by === "mouse" ? old : hex ? { hex, by } : null));
    },
    onPick(at, { shift }) {
      const hex = hexUnder(at, table.rink);
      if (pointer?.by === "touch") setPointer(null);
      if (actions.draft) return void (hex && actions.pickHex?.(hex));
      const other = newTargetIn(hex);
      if (other) targeting.pick(other.name);
      else if (hex === end?.hex) go();
      else if (hex) plot.pick(hex, { risky: shift });
    },
  };

  const aimed = active && !actions.draft && (end || pointer?.hex !== ship.hex) ? pointer : null;
  const pointedAt = newTargetIn(aimed?.hex);
  const ways = aimed && !pointedAt && aimed.hex !== end?.hex ? plot.waysTo(aimed.hex) : null;
  const fromButton = active && offered?.map === plot.maps.safe ? offered.preview : null;
  const preview = aimed ? { hex: aimed.hex, ...ways, instead: !!ways?.detour } : (fromButton ?? {});
  const approach = ways?.safe ?? ways?.risky ?? plot.route;
  const tip: Tip | null = aimed && {
    at: centre(aimed.hex),
    awayFrom: centre(approach.at(-APPROACH_MOVES)?.hex ?? ship.hex ?? aimed.hex),
    content: pointedAt ? (
      <>
        <b>
          {pointedAt.name}, range {pointedAt.range}
        </b>
        <small>{PICK[aimed.by]} to make it your target.</small>
      </>
    ) : (
      <RouteTip view={table} plot={plot} {...aimed} />
    ),
  };
  const reach = active && !actions.draft && (end ? plot.latestMap : plot.maps.safe);
  return {
    plot,
    remainder,
    offer,
    draft: actions.draft?.action,
    picked: targeting.isPicked ? targeting.target?.name : undefined,
    tip,
    warning: wallWarning.warning,
    waiting: wallWarning.waiting,
    pointing,
    commands: { ...typed, working: typed.working || wallWarning.waiting },
    shade: reach && reach.moves_left > 0 && <OutOfReach map={reach} detours={plot.detours} />,
    layer: (
      <>
        {active && !actions.draft && <Arcs table={table} targeting={targeting} />}
        <RouteLayer
          {...{ plot, ship, preview }}
          hull={hullOf(table, ship)}
          puck={puck.hex}
          remainder={remainder.route}
        />
      </>
    ),
    sight: actions.draft ? (
      <ActionMarks actions={actions} />
    ) : (
      active && <Sight table={table} targeting={targeting} />
    ),
    orders: actions.draft ? (
      <ActionForm actions={actions} />
    ) : (
      <MoveOrders {...{ table, plot, offer, wallWarning, remainder, go, finish }} send={act}>
        {hasContact(table) && <TargetOrders {...{ table, targeting, actions, act }} />}
        <ActionList actions={actions} target={null} summary="Systems" />
        <Problem text={actions.error} />
        {isActing(table) && (end || remainder.steps.length > 0) && (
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
