import { useContext } from "preact/hooks";
import type { Point } from "../../ui/Viewport";
import { RinkLayout } from "../board/Labels";
import { sizeOfWords } from "../board/layout";
import { isHemmedIn } from "../board/spots";
import { angleOf, centre, distance, offset, pair, sweepOf } from "../hex";
import type { RinkTable } from "../types";
import { focusOf, sheetOf, shipNamed } from "../view";
import type { Targeting } from "./useTarget";

const NEAREST_ARC = 6;
const ARC_STEP = 1.3;
const ARC_FONT = 0.9;
/** How far the tick at each end of an arc reaches toward the ship. */
const TICK = 0.9;
/** Where along a span its name may go. */
const PARTS = [0.1, 0.3, 0.5, 0.7, 0.9];

interface Props {
  table: RinkTable;
  targeting: Targeting;
}

/** A line round `middle`, clockwise from one bearing to another, with a tick at each end. */
function band(middle: Point, first: number, sweep: number, radius: number): string {
  const at = (part: number, away = radius) => pair(offset(middle, first + sweep * part, away));
  const arc = `A${radius} ${radius} 0 0 1 `;
  const line = `${at(0)}${arc}${at(0.5)}${arc}${at(1)}`;
  return sweep < 360 ? `M${at(0, radius - TICK)}L${line}L${at(1, radius - TICK)}` : `M${line}`;
}

/** Where each kind of weapon can point, as thin bands under the pieces. They do not show how far it reaches. */
export function Arcs({ table, targeting }: Props) {
  const layout = useContext(RinkLayout);
  const { target, shot } = targeting;
  const { ship } = focusOf(table);
  if (!target || !ship.hex || !layout) return null;

  const [from, to, bow] = [centre(ship.hex), centre(target.hex), angleOf(ship.facing)];
  const mounts = (sheetOf(table, ship)?.systems ?? []).filter(({ id }) => ship.boxes[id]);
  const kinds = (shot?.weapons ?? []).filter(({ mode }) => !mode).toReversed();
  const room = layout.room.copy();
  // Each name goes where it is farthest from the target and from the route ahead.
  const busy = [to, offset(from, bow, NEAREST_ARC)];
  const quiet = (at: Point) => Math.min(...busy.map((place) => distance(place, at)));
  const fans = kinds.map(({ weapon, name }, index) => {
    const radius = NEAREST_ARC + ARC_STEP * index;
    const spans = mounts
      .flatMap(({ kind, arc = [] }) => (kind === weapon ? arc : []))
      .map(([first, last]) => ({ first: bow + first, sweep: sweepOf(first, last) }));
    const places = spans
      .flatMap(({ first, sweep }) =>
        PARTS.map((part) => offset(from, first + part * sweep, radius)),
      )
      .sort((one, other) => quiet(other) - quiet(one));
    const text = name.replace(" torpedo", "");
    const box = room.take(sizeOfWords(text, ARC_FONT * layout.scale), places);
    const path = spans.map(({ first, sweep }) => band(from, first, sweep, radius)).join("");
    return { tone: `tone-${(index + 3) % 6}`, path, text, box };
  });
  return (
    <g class="arcs" clip-path="url(#ice-edge)">
      {fans.map(({ tone, path }) => (
        <path class={`fan ${tone}`} d={path} />
      ))}
      {fans.map(
        ({ tone, text, box }) =>
          box && (
            <g transform={`translate(${pair(box)}) scale(${layout.scale})`}>
              <text class={`label ${tone}`} style={{ fontSize: `${ARC_FONT}px` }}>
                {text}
              </text>
            </g>
          ),
      )}
    </g>
  );
}

/** The line of fire, and the shield that it would hit. */
export function Sight({ table, targeting: { target, shot } }: Props) {
  const spots = useContext(RinkLayout)?.spots;
  const [from, to] = [spots?.get(focusOf(table).name), target && spots?.get(target.name)];
  if (!target || !spots || !from || !to) return null;

  const radius = isHemmedIn(table, spots, target.name) ? 1.25 : 2.2;
  const toward = (Math.atan2(to.x - from.x, from.y - to.y) * 180) / Math.PI;
  const side =
    60 * ((shot?.shield ?? 1) - 1) + angleOf(shipNamed(table, target.name)?.facing ?? "A");
  const [left, right] = [-30, 30].map((edge) => pair(offset(to, side + edge, radius)));
  return (
    <g class="arcs">
      {distance(from, to) > 4 && (
        <path
          class="line-of-fire"
          d={`M${pair(offset(from, toward, 1.8))}L${pair(offset(to, toward, -radius))}`}
        />
      )}
      <circle class="reticle" cx={to.x} cy={to.y} r={radius} />
      {shot?.shield && <path class="struck" d={`M${left}A${radius} ${radius} 0 0 1 ${right}`} />}
    </g>
  );
}
