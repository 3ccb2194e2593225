import { useState } from "preact/hooks";
import type { Pointing, Tip } from "../../shell/Viewport";
import { centre, hexUnder } from "../hex";
import type { Hex, RinkTable } from "../types";
import { focusOf, IMPULSES } from "../view";
import { MoveOrders } from "./MoveOrders";
import { OutOfReach, type Preview, RouteLayer } from "./RouteLayer";
import { planFor } from "./routes";
import { RouteTip } from "./RouteTip";
import { useCaution } from "./useCaution";
import { usePlot } from "./usePlot";

/** The tip keeps clear of about this much of the way to its hex. */
const APPROACH_MOVES = 6;

/** Joins the board and the orders panel while the ship is being steered. */
export function useMoving(table: RinkTable, active: boolean, give: (order: string) => void) {
  const plot = usePlot(table, active);
  const [pointer, setPointer] = useState<{ hex: Hex; byTouch: boolean } | null>(null);
  // A button's preview lapses with the map that it was read from.
  const [offered, setOffered] = useState<{ preview: Preview | null; map: unknown }>();
  const offer = (preview: Preview | null) => setOffered({ preview, map: plot.maps.safe });
  const { ship } = focusOf(table);
  const end = plot.route.at(-1);

  const send = (order: string) => {
    setPointer(null);
    give(order);
  };
  const caution = useCaution(table.decision, plot, send);
  const go = () => {
    const { puck } = table.units;
    const usesLastMove = end?.impulse === IMPULSES || plot.maps.safe?.moves_left === 0;
    const meetsPuck = end?.hex === puck.hex && !puck.held_by;
    caution.dare("go", planFor(plot.route, usesLastMove && !meetsPuck), ({ route }) => route);
  };

  const pointing: Pointing = {
    onPoint(at, byTouch) {
      const hex = at && hexUnder(at, table.rink);
      setPointer((old) => (hex === old?.hex && !byTouch ? old : hex ? { hex, byTouch } : null));
    },
    onPick(at, shift) {
      const hex = hexUnder(at, table.rink);
      if (pointer?.byTouch) setPointer(null);
      if (hex === end?.hex) go();
      else if (hex) plot.pick(hex, shift);
    },
  };

  const aimed = active && (end || pointer?.hex !== ship.hex) ? pointer : null;
  const ways = aimed && aimed.hex !== end?.hex ? plot.waysTo(aimed.hex) : null;
  const fromButton = active && offered?.map === plot.maps.safe ? offered.preview : null;
  const preview = aimed ? { hex: aimed.hex, ...ways, instead: !!ways?.detour } : (fromButton ?? {});
  const approach = ways?.safe ?? ways?.risky ?? plot.route;
  const tip: Tip | null = aimed && {
    at: centre(aimed.hex),
    awayFrom: centre(approach.at(-APPROACH_MOVES)?.hex ?? ship.hex ?? aimed.hex),
    content: <RouteTip view={table} plot={plot} {...aimed} />,
  };
  const reach = active && (end ? plot.latestMap : plot.maps.safe);
  return {
    plot,
    tip,
    warning: caution.warning,
    waiting: caution.waiting,
    pointing,
    shade: reach && reach.moves_left > 0 && <OutOfReach map={reach} detours={plot.detours} />,
    layer: <RouteLayer plot={plot} ship={ship} puck={table.units.puck.hex} preview={preview} />,
    orders: <MoveOrders {...{ table, plot, offer, caution, go, send }} />,
  };
}
