import { useState } from "preact/hooks";
import type { Drag } from "../../ui/useDrag";
import type { Means, Point, Pointing, Tip } from "../../ui/Viewport";
import type { Targeting } from "../contact/useTarget";
import { centre, distance, hexUnder } from "../hex";
import type { Hex, RinkTable } from "../types";
import { focusOf, titleOf } from "../view";
import type { Preview } from "./RouteLayer";
import { PICK, RouteTip } from "./RouteTip";
import type { Plot } from "./usePlot";
import { stopFor, waysTo } from "./ways";

/** The tooltip is placed so as not to hide about this many of the route's last moves. */
const APPROACH_MOVES = 6;
/** How near to a waypoint's centre a press takes hold of it. It is wider than the hex, for a finger. */
const GRIP = 1.4;

/** What a pick of some hex would do, and the words for that, if it is not to add a waypoint. */
interface Meaning {
  title: string;
  does: string;
  act(): void;
}

/** What pointing at the rink, picking and dragging do to a plan. `go` is absent until the turn has begun. */
export function usePointing(table: RinkTable, plot: Plot, targeting: Targeting, go?: () => void) {
  const [pointer, setPointer] = useState<{ hex: Hex; by: Means } | null>(null);
  // The waypoint that the next pick moves, for those who cannot drag. Any edit calls it off.
  const [lifted, setLifted] = useState<{ stops: Plot["stops"]; index: number }>();
  const { stops, route } = plot;
  const liftedStop = lifted?.stops === stops ? lifted.index : undefined;
  const steps = plot.shown?.steps ?? [];
  const { ship } = focusOf(table);

  const meaningOf = (hex: Hex): Meaning | undefined => {
    if (liftedStop !== undefined) {
      const act = () => plot.replace(liftedStop, { to: hex });
      return { title: `Hex ${hex}`, does: "move the waypoint here", act };
    }
    const isEnd = hex === route.at(-1)?.hex || (hex === stops.at(-1)?.to && !plot.plan?.problem);
    if (isEnd && go) return { title: "The end of your route", does: "go", act: go };
    // A pick of another unit targets it. A second pick plots a route to its hex.
    const here = go ? targeting.candidates.filter((unit) => unit.hex === hex) : [];
    const [unit] = here;
    if (unit && !(targeting.isPicked && here.some((other) => other === targeting.target))) {
      const act = () => targeting.pick(unit.name);
      return {
        title: `${titleOf(table, unit.name)}, range ${unit.range}`,
        does: "make it your target",
        act,
      };
    }
    const step = steps.findLastIndex((passed) => passed.hex === hex);
    if (step < 0 || (step === plot.at.step && !isEnd)) return undefined;
    return {
      title: `Your route, on impulse ${steps[step]?.impulse}`,
      does: "act here",
      act: () => plot.select({ step }),
    };
  };

  /** Dragging moves a waypoint. Dragging the line between two makes a new one. */
  const grab = (at: Point): Drag | undefined => {
    const held = stops.findLastIndex(({ to }) => to && distance(centre(to), at) < GRIP);
    const index = held < 0 ? steps.find(({ hex }) => hex === hexUnder(at, table.rink))?.stop : held;
    if (index === undefined || !stops[index]?.to) return undefined;
    const move = (to: Point) => {
      const hex = hexUnder(to, table.rink);
      setPointer(null);
      if (hex) plot.edit(stops.toSpliced(index, held < 0 ? 0 : 1, { to: hex }), { stop: index });
    };
    return { move, drop: (end) => (end ? move(end) : plot.edit(stops)) };
  };

  const pointing: Pointing = {
    grab,
    onPoint(at, by) {
      const hex = at && hexUnder(at, table.rink);
      setPointer((old) => (hex === old?.hex && by === "mouse" ? old : hex ? { hex, by } : null));
    },
    onPick(at, { shift }) {
      const hex = hexUnder(at, table.rink);
      if (pointer?.by === "touch") setPointer(null);
      if (!hex) return;
      const meaning = meaningOf(hex);
      if (meaning) meaning.act();
      else if (stops.length || hex !== ship.hex) plot.add(stopFor(plot, hex, { shortcut: shift }));
    },
  };

  const aimed = plot.active && (stops.length || pointer?.hex !== ship.hex) ? pointer : null;
  const meaning = aimed && meaningOf(aimed.hex);
  const ways = aimed && !meaning ? waysTo(plot, aimed.hex) : [];
  const preview: Preview | null = aimed && { hex: aimed.hex, ways };
  const approach = ways[0]?.route ?? route;
  const tip: Tip | null = aimed && {
    at: centre(aimed.hex),
    awayFrom: centre(approach.at(-APPROACH_MOVES)?.hex ?? ship.hex ?? aimed.hex),
    content: meaning ? (
      <>
        <b>{meaning.title}</b>
        <small>
          {PICK[aimed.by]} to {meaning.does}.
        </small>
      </>
    ) : (
      <RouteTip view={table} plot={plot} {...aimed} />
    ),
  };
  return {
    pointing,
    preview,
    tip,
    forget: () => setPointer(null),
    liftedStop,
    lift: (index?: number) => setLifted(index === undefined ? undefined : { stops, index }),
  };
}

export type Pointer = ReturnType<typeof usePointing>;
