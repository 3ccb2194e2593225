/** What lies on the ice around and between the units: web, ESG rings, PPD beams and the target's run. */
import { angleOf, centre, lineThrough, offset, onHex, pair, shapeOf } from "../hex";
import type { Field, Hex, View } from "../types";
import { colourOf, seekersOf, shipsOf } from "../view";
import { ringReach } from "./layout";

const MIDDLE = { x: 0, y: 0 };
const SIXTHS = [0, 60, 120, 180, 240, 300];

function hexagon(radius: number, turn: number): string {
  return `M${SIXTHS.map((angle) => pair(offset(MIDDLE, angle + turn, radius))).join("L")}z`;
}

const STRANDS =
  SIXTHS.map((angle) => `M0 0L${pair(offset(MIDDLE, angle + 30, 1))}`).join("") +
  [0.62, 0.95].map((radius) => hexagon(radius, 30)).join("");

function Webs({ view }: { view: View }) {
  return view.webs.map(({ owner, hexes, strength, hard }) => (
    <g class={hard ? "web hard" : "web"} style={colourOf(view, owner)}>
      <path class="film" d={shapeOf(hexes)} />
      {hexes.map((hex) => (
        <g transform={onHex(hex)}>
          <path class="strands" d={STRANDS} />
          <text>{strength}</text>
        </g>
      ))}
    </g>
  ));
}

function Ring({ hex, field, planned }: { hex: Hex; field: Field; planned: boolean }) {
  const { x, y } = centre(hex);
  const reach = ringReach(field);
  return (
    <g
      class={planned ? "piece esg planned" : "piece esg"}
      style={{ transform: `translate(${x}px, ${y}px)` }}
    >
      <path class="glow" d={hexagon(reach, 0)} />
      <path d={hexagon(reach, 0)} />
    </g>
  );
}

export function Fields({ view }: { view: View }) {
  return (
    <g clip-path="url(#ice-edge)">
      <Webs view={view} />
      {seekersOf(view).map(
        ([, { kind, hex, facing }]) =>
          kind === "target" &&
          hex && (
            <path
              class="target-run"
              d={`M${pair(centre(hex))}L${pair(offset(centre(hex), angleOf(facing), 99))}`}
            />
          ),
      )}
      {shipsOf(view).map(([name, { hex, systems, in_play }]) => {
        if (!hex || !in_play) return null;
        const pulsed = systems.ppd?.targets?.flatMap((target) => view.units[target]?.hex ?? []);
        const rings = (fields: Field[] = [], { planned = false } = {}) =>
          fields.map((field) => <Ring {...{ hex, field, planned }} />);
        return (
          <g key={name} style={colourOf(view, name)}>
            {pulsed?.map((to) => (
              <path class="pulses" d={lineThrough([hex, to])} />
            ))}
            {rings(systems.esg?.fields)}
            {rings(view.own[name]?.systems.esg?.fields, { planned: true })}
          </g>
        );
      })}
    </g>
  );
}
