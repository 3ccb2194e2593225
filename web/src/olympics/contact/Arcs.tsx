import type { Point } from "../../ui/Viewport";
import { angleOf, centre, distance, offset, pair, sweepOf, wedge } from "../hex";
import type { RinkTable } from "../types";
import { focusOf, sheetOf, shipNamed } from "../view";
import type { Targeting } from "./useTarget";

const NEAREST_ARC = 6.2;
const ARC_STEP = 2;

interface Props {
  table: RinkTable;
  targeting: Targeting;
}

/** Where each kind of weapon can point. The arcs do not show how far it reaches. */
export function Arcs({ table, targeting }: Props) {
  const { target, shot } = targeting;
  const { ship } = focusOf(table);
  if (!target || !ship.hex) return null;

  const [from, to, bow] = [centre(ship.hex), centre(target.hex), angleOf(ship.facing)];
  const mounts = (sheetOf(table, ship)?.systems ?? []).filter(({ id }) => ship.boxes[id]);
  const kinds = (shot?.weapons ?? []).filter(({ mode }) => !mode).toReversed();
  // Each name goes where it is farthest from the target, the route ahead and the other names.
  const crowded = [to, offset(from, bow, NEAREST_ARC + ARC_STEP)];
  const room = (at: Point) => Math.min(...crowded.map((taken) => distance(taken, at)));
  const fans = kinds.map(({ weapon, name }, index) => {
    const radius = NEAREST_ARC + ARC_STEP * index;
    const spans = mounts.flatMap(({ kind, arc = [] }) => (kind === weapon ? arc : []));
    const places = spans.flatMap(([first, last]) =>
      [0.2, 0.5, 0.8].map((part) =>
        offset(from, bow + first + part * sweepOf(first, last), radius - 0.8),
      ),
    );
    const [place = from] = places.sort((one, other) => room(other) - room(one));
    crowded.push(place);
    return (
      <g class={`fan tone-${(index + 1) % 5}`}>
        <path
          d={spans.map(([first, last]) => wedge(from, bow + first, bow + last, radius)).join("")}
        />
        <text class="label" {...place}>
          {name}
        </text>
      </g>
    );
  });
  return (
    <g class="arcs" clip-path="url(#ice-edge)">
      {fans.toReversed()}
    </g>
  );
}

/** The line of fire, and the shield that it would hit. */
export function Sight({ table, targeting: { target, shot } }: Props) {
  const { hex } = focusOf(table).ship;
  if (!target || !hex) return null;

  const [from, to] = [centre(hex), centre(target.hex)];
  const toward = (Math.atan2(to.x - from.x, from.y - to.y) * 180) / Math.PI;
  const side =
    60 * ((shot?.shield ?? 1) - 1) + angleOf(shipNamed(table, target.name)?.facing ?? "A");
  const [left, right] = [-30, 30].map((edge) => pair(offset(to, side + edge, 2.2)));
  return (
    <g class="arcs">
      {distance(from, to) > 4 && (
        <path
          class="line-of-fire"
          d={`M${pair(offset(from, toward, 1.8))}L${pair(offset(to, toward, -2.2))}`}
        />
      )}
      <circle class="reticle" cx={to.x} cy={to.y} r="2.2" />
      {shot?.shield && <path class="struck" d={`M${left}A2.2 2.2 0 0 1 ${right}`} />}
      {distance(from, to) > 7 && (
        <g class="range" transform={`translate(${(from.x + to.x) / 2} ${(from.y + to.y) / 2})`}>
          <circle r=".9" />
          <text>{target.range}</text>
        </g>
      )}
    </g>
  );
}
