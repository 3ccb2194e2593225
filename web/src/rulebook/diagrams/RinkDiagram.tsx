import { ShipArt } from "../../olympics/art/ShipArt";
import { Gates } from "../../olympics/board/Gates";
import { Ice } from "../../olympics/board/Ice";
import { Snow } from "../../olympics/board/Snow";
import { PuckPiece } from "../../olympics/board/Units";
import * as hexes from "../../olympics/hex";
import { Line } from "../../olympics/moving/RouteLayer";
import type { Gate, Hex, Pose, Rink } from "../../olympics/types";
import { oneTo } from "../../ui/words";
import type { RinkScene, Run } from "./types";

const { angleOf, arcAround, centre, hexAt, lineThrough, offset, onHex, shapeOf } = hexes;

/** The whole rink, since the board's ice and this share their SVG definitions. */
const RINK: Rink = { columns: 42, rows: 30, poles: [], events: [] };
const EVERY_HEX = oneTo(RINK.columns).flatMap((c) => oneTo(RINK.rows).map((r) => hexAt(c, r)));
const MARGIN = 1.1;
const WITH_BOARDS = 2.7;
const ARC_RADIUS = 4.6;

function poseOf(text: string): Pose {
  const [hex = "", facing = ""] = text.split(" ");
  return { hex, facing };
}

/** Smaller than in play, so that its hex shows. */
function Ship({ hex, facing, look }: Pose & { look?: string }) {
  return (
    <g class={look} transform={`${onHex(hex, facing)} scale(.8)`}>
      <ShipArt hull="federation" />
    </g>
  );
}

function Label({ at, text }: { at: { x: number; y: number }; text: string | number }) {
  return (
    <text class="label" {...at}>
      {text}
    </text>
  );
}

function Moves({ run }: { run: Run }) {
  const start = poseOf(run.from);
  const moves = run.moves.map(([, hex = "", mark]) => ({
    hex,
    roll: mark === "roll" ? (1 as const) : undefined,
    damage: Number(mark === "damage"),
  }));
  const end = moves.at(-1)?.hex ?? start.hex;
  return (
    <>
      {run.shots?.map((aim) => (
        <path class="aim" d="M0 0v-9" transform={onHex(end, aim)} />
      ))}
      <Ship {...start} look="start" />
      <Line from={start.hex} moves={moves} look="safe" />
      <Ship hex={end} facing={run.facing} />
      {run.shots && <PuckPiece hex={end} near={[end]} />}
    </>
  );
}

/** What is drawn around a ship that stands still. */
function Around({ scene, ship }: { scene: RinkScene; ship: Pose }) {
  const { reach = [], arcs = {}, directions = {}, fire } = scene;
  const [middle, bow] = [centre(ship.hex), angleOf(ship.facing)];
  const ring = (range: number) => EVERY_HEX.filter((hex) => hexes.range(hex, ship.hex) === range);
  return (
    <>
      {reach.map((price, range) => (
        <g class={`tone-${price}`}>
          <path class="zone" d={shapeOf(ring(range))} />
          {range > 0 && ring(range).map((hex) => <Label at={centre(hex)} text={price} />)}
        </g>
      ))}
      {Object.entries(arcs).map(([name, [first = 0, last = 0]], index) => (
        <g class={`tone-${index}`}>
          <path class="zone" d={hexes.wedge(middle, bow + first, bow + last, ARC_RADIUS)} />
          <Label
            at={offset(middle, bow + first + hexes.sweepOf(first, last) / 2, 3.2)}
            text={name}
          />
        </g>
      ))}
      {Object.entries(directions).map(([name, hex]) => (
        <Label at={centre(hex)} text={name} />
      ))}
      {fire && (
        <>
          <path class="aim" d={lineThrough([poseOf(fire.from).hex, ship.hex])} />
          <Ship {...poseOf(fire.from)} />
        </>
      )}
      {scene.shields &&
        oneTo(6).map((shield) => (
          <g class={shield === fire?.shield ? "tone-2" : "tone-4"}>
            <path
              class="side"
              d={arcAround(60 * (shield - 1), 26, 1.25)}
              transform={onHex(ship.hex, ship.facing)}
            />
            <Label at={offset(middle, bow + 60 * (shield - 1), 1.95)} text={shield} />
          </g>
        ))}
      <Ship {...ship} />
    </>
  );
}

function windowOn([first = "", last = ""]: Hex[]): string {
  const [from, to] = [centre(first), centre(last)];
  const margin = hexes.isOnEdge(first, RINK) ? WITH_BOARDS : MARGIN;
  const [x, y] = [from.x - margin, from.y - margin];
  return `${x} ${y} ${to.x + MARGIN - x} ${to.y + MARGIN - y}`;
}

/** A corner of the real rink, drawn by the board's own parts. */
export function RinkDiagram({ scene }: { scene: RinkScene }) {
  const { view, runs = [], labels = {}, gate, snow, ship } = scene;
  const event = { id: "slalom", name: "", goal: "", kind: "gates" as const };
  return (
    <svg viewBox={windowOn(view)} aria-hidden="true">
      <Ice rink={RINK} />
      {snow && <Snow snow={snow} />}
      {gate && (
        <Gates
          rink={{ ...RINK, events: [{ ...event, rule: "", line: "", gates: [gate as Gate] }] }}
        />
      )}
      {ship && <Around scene={scene} ship={poseOf(ship)} />}
      {runs.map((run) => (
        <Moves run={run} />
      ))}
      {Object.entries(labels).map(([hex, text]) => (
        <Label at={centre(hex)} text={text} />
      ))}
    </svg>
  );
}
