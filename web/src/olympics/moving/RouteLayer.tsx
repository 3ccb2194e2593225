import { useMemo } from "preact/hooks";
import { Ghost } from "../board/Units";
import { lineThrough, onHex, shapeOf } from "../hex";
import type { Facing, Hex, Ship } from "../types";
import type { Move, Route, RouteMap } from "./routes";
import type { Detour } from "./useDetours";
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
export function OutOfReach({ map, detours }: { map: RouteMap; detours: Detour[] | null }) {
  const shape = useMemo(() => {
    const maps = [map, ...(detours ?? []).map((detour) => detour.map)];
    const hexes = new Set(maps.flatMap(({ best }) => Object.keys(best)));
    return `M-9-9h999v999H-9z${shapeOf([...hexes])}`;
  }, [map, detours]);
  return <path class="out-of-reach" d={shape} clip-path="url(#ice-edge)" />;
}

export interface Preview {
  hex?: Hex;
  /** The direction in which the puck would be shot. */
  aim?: Facing;
  safe?: Route | null;
  risky?: Route | null;
  /** It is offered in place of the plotted route, not as a way on from it. */
  instead?: boolean;
}

interface Props {
  plot: Plot;
  ship: Ship;
  hull: string;
  puck: Hex | null;
  preview: Preview;
  /** What is left of the route that the ship was on. */
  remainder: Route | null;
}

export function RouteLayer({ plot, ship, hull, puck, preview, remainder }: Props) {
  if (!ship.hex) return null;

  const plotted = preview.instead ? [] : plot.route;
  const from = plotted.at(-1)?.hex ?? ship.hex;
  const onward = (route: Route | null | undefined, look: string) =>
    route && <Line from={from} moves={route.slice(plotted.length)} look={look} />;
  const offered = preview.safe ?? preview.risky;
  const waypoints = plot.legs
    .flatMap(({ route }) => route.slice(-1))
    .slice(0, -1)
    .filter((move) => !move.points);
  const rest = plot.route.length ? null : remainder;
  const ends = [(rest ?? plotted).at(-1), offered?.at(-1)];
  return (
    <g>
      {!offered && !preview.aim && !rest && onward(plot.coast, "coasting")}
      {onward(rest, "plotted remaining")}
      {puck && preview.aim && (
        <g clip-path="url(#ice-edge)">
          <path class="aim" d="M0 0v-99" transform={onHex(puck, preview.aim)} />
        </g>
      )}
      {preview.hex && <path class="cursor" d={shapeOf([preview.hex])} />}

      {onward(preview.risky, "risky")}
      {onward(preview.safe, "safe")}
      <Line from={ship.hex} moves={plotted} look="plotted" />
      {waypoints.map((move) => (
        <circle class="waypoint" r=".36" transform={onHex(move.hex)} />
      ))}
      {ends.map((end) => end && <Ghost hull={hull} hex={end.hex} facing={end.facing} />)}
    </g>
  );
}
