import { useMemo } from "preact/hooks";
import { Ghost } from "../board/Units";
import { lineThrough, onHex, shapeOf } from "../hex";
import type { Hex, RinkTable } from "../types";
import { focusOf, hullOf } from "../view";
import { PuckPath } from "./PuckPath";
import type { Move, PlanOffer, Route } from "./routes";
import { isGoal, scoringSteps } from "./shots";
import type { Plot } from "./usePlot";

type Drawn = Pick<Move, "hex" | "roll" | "breakdown" | "points" | "damage">;

/** The one mark that matters most on a move. */
function Mark({ move }: { move: Drawn }) {
  const shapes = {
    point: <path d="M0-.9l.27.56.62.08-.45.43.11.61L0 .49l-.55.29.11-.61-.45-.43.62-.08z" />,
    damage: (
      <path d="M0-.85.25-.4.75-.45.45 0l.3.45L.25.4 0 .85-.25.4l-.5.05L-.45 0l-.3-.45.5.05z" />
    ),
    roll: (
      <>
        <rect x="-.55" y="-.55" width="1.1" height="1.1" rx=".22" />
        <path class="pips" d="M-.25.25h0M0 0h0M.25-.25h0" />
      </>
    ),
  };
  const kind =
    move.roll || move.breakdown ? "roll" : move.points ? "point" : move.damage ? "damage" : null;
  return (
    kind && (
      <g class={`mark ${kind}`} transform={onHex(move.hex)}>
        {shapes[kind]}
      </g>
    )
  );
}

export function Line({ from, moves, look }: { from: Hex; moves: Drawn[]; look: string }) {
  const line = lineThrough([from, ...moves.map((move) => move.hex)]);
  return (
    <g class={`route ${look}`}>
      <path class="casing" d={line} />
      <path class="line" d={line} />
      {moves.map((move) => (
        <Mark move={move} />
      ))}
    </g>
  );
}

/** Shades the ice that no safe route reaches this turn. */
export function OutOfReach({ plot }: { plot: Plot }) {
  const { latest: plain, parts } = plot.reach;
  const { het } = parts;
  const shape = useMemo(() => {
    const bySpin = Object.keys(het?.best ?? {}).filter((hex) => het?.kinds[hex] === "het");
    const hexes = new Set([...Object.keys(plain?.best ?? {}), ...bySpin]);
    return `M-9-9h999v999H-9z${shapeOf([...hexes])}`;
  }, [plain, het]);
  if (!plain || plot.shown?.moves_left === 0) return null;
  return <path class="out-of-reach" d={shape} clip-path="url(#ice-edge)" />;
}

/** What a pick or a press would do. */
export interface Preview {
  hex?: Hex;
  shot?: PlanOffer;
  /** Whole routes. One that is `instead` takes the place of the plotted route, and is no way on from it. */
  ways?: { look: "safe" | "risky"; route: Route; instead?: boolean }[];
}

interface Props {
  table: RinkTable;
  plot: Plot;
  preview: Preview;
  /** What is left of the route that the ship was on. */
  remainder: Route | null;
}

/** The puck's path under the plan, or that of a shot that is being weighed. */
function Puck({ table, plot, preview: { shot } }: Omit<Props, "remainder">) {
  const { shown, at } = plot;
  const from = shown?.steps[at.step]?.puck ?? table.units.puck.hex;
  if (shot && from) {
    const goals = shot.goal ? [shot.goal] : [];
    return <PuckPath hexes={[from, ...shot.path]} goals={goals} turn={table.turn} />;
  }
  if (!shown) return null;
  const goals = shown.points.filter(({ event }) => isGoal(table, event));
  return <PuckPath hexes={shown.puck.map(({ hex }) => hex)} goals={goals} turn={table.turn} />;
}

export function RouteLayer({ table, plot, preview, remainder }: Props) {
  const { ship } = focusOf(table);
  const start = ship.hex;
  if (!start) return null;

  const { ways = [] } = preview;
  const { stops, shown, route } = plot;
  const from = route.at(-1)?.hex ?? start;
  const rest = stops.length ? null : remainder;
  const coasting = !ways.length && !preview.shot && !rest && !shown?.ghost.length && plot.coast;
  const selected = plot.isAtEnd ? undefined : shown?.steps[plot.at.step];
  const poses = [(rest ?? route).at(-1), ways[0]?.route.at(-1), selected];
  // A goal is marked at the net, and not where the ship is by then.
  const marked = route.map((move) =>
    move.points?.every((event) => isGoal(table, event)) ? { ...move, points: undefined } : move,
  );
  const acts = shown?.steps.filter((step) => !step.is_move) ?? [];
  return (
    <g>
      {coasting && (
        <Line
          from={from}
          moves={coasting.slice(route.length).map(({ hex }) => ({ hex }))}
          look="coasting"
        />
      )}
      {rest && <Line from={start} moves={rest} look="plotted remaining" />}
      {!!shown?.ghost.length && <Line from={from} moves={shown.ghost} look="next-turn" />}
      {preview.hex && <path class="cursor" d={shapeOf([preview.hex])} />}
      <Line from={start} moves={marked} look={ways[0]?.instead ? "plotted replaced" : "plotted"} />
      {[...ways].reverse().map((way) => (
        <Line
          from={way.instead ? start : from}
          moves={way.instead ? way.route : way.route.slice(route.length)}
          look={way.look}
        />
      ))}
      <Puck {...{ table, plot, preview }} />
      {scoringSteps(table, shown).map(({ hex }) => (
        <circle class="shot-chance" r=".36" transform={onHex(hex)} />
      ))}
      {poses.map(
        (pose) => pose && <Ghost hull={hullOf(table, ship)} hex={pose.hex} facing={pose.facing} />,
      )}
      {stops.map(
        ({ to }, index) =>
          to && (
            <circle
              class={index === plot.plan?.problem?.stop ? "waypoint failed" : "waypoint"}
              r=".62"
              transform={onHex(to)}
            />
          ),
      )}
      {acts.map(({ hex }) => (
        <path class="act" d="M0-.5.5 0 0 .5-.5 0z" transform={onHex(hex)} />
      ))}
    </g>
  );
}
