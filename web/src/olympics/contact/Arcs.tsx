import { angleOf, centre, distance, lineThrough, offset, pair, wedge } from "../hex";
import type { RinkTable } from "../types";
import { focusOf, shipNamed } from "../view";
import type { Targeting } from "./useTarget";

const NEAREST_ARC = 5;
const ARC_STEP = 1.9;

/** The arcs of the weapons that the preview lists, and the line of fire to the shield that it would hit. */
export function Arcs({ table, targeting }: { table: RinkTable; targeting: Targeting }) {
  const { target, shot } = targeting;
  const { ship } = focusOf(table);
  if (!target || !ship.hex) return null;

  const [from, to, bow] = [centre(ship.hex), centre(target.hex), angleOf(ship.facing)];
  const mounts = (table.sheets[ship.type]?.systems ?? []).filter(({ id }) => ship.boxes[id]);
  const kinds = (shot?.weapons ?? []).filter(({ mode }) => !mode).toReversed();
  const fans = kinds.map(({ weapon, name }, index) => {
    const radius = NEAREST_ARC + ARC_STEP * index;
    const spans = mounts.flatMap(({ kind, arc = [] }) => (kind === weapon ? arc : []));
    const [first = 0, last = 0] = spans[0] ?? [];
    const middle = first + ((last - first + 360) % 360) / 2;
    return (
      <g class={`fan tone-${(index + 1) % 5}`}>
        <path
          d={spans.map(([first, last]) => wedge(from, bow + first, bow + last, radius)).join("")}
        />
        <text class="label" {...offset(from, bow + middle, radius - 0.8)}>
          {name}
        </text>
      </g>
    );
  });
  const side =
    60 * ((shot?.shield ?? 1) - 1) + angleOf(shipNamed(table, target.name)?.facing ?? "A");
  const [left, right] = [-30, 30].map((edge) => pair(offset(to, side + edge, 2.2)));
  return (
    <g class="arcs">
      <g clip-path="url(#ice-edge)">{fans.toReversed()}</g>
      <path class="line-of-fire" d={lineThrough([ship.hex, target.hex])} />
      <circle class="reticle" cx={to.x} cy={to.y} r="2.2" />
      {shot?.shield && <path class="struck" d={`M${left}A2.2 2.2 0 0 1 ${right}`} />}
      {distance(from, to) > 5 && (
        <g class="range" transform={`translate(${(from.x + to.x) / 2} ${(from.y + to.y) / 2})`}>
          <circle r=".9" />
          <text>{target.range}</text>
        </g>
      )}
    </g>
  );
}
