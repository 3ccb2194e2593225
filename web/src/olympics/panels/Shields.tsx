import { why } from "../../shell/Why";
import { capitalize } from "../../shell/words";
import { ShipArt } from "../art/ShipArt";
import { offset, pair } from "../hex";
import type { Sheet, Ship } from "../types";
import { SHIELD_NAMES } from "../words";

const MIDDLE = { x: 0, y: 0 };
const RADIUS = 36;

function arc(side: number, share: number): string {
  const [from, to] = [-26, 26].map((end) => pair(offset(MIDDLE, 60 * side + end * share, RADIUS)));
  return `M${from}A${RADIUS} ${RADIUS} 0 0 1 ${to}`;
}

export function Shields(props: { ship: Ship; sheet: Sheet; reinforcement?: number[] }) {
  const { ship, sheet, reinforcement } = props;
  return (
    <svg class="shields" viewBox="-64 -58 128 116" role="group" aria-label="Shields">
      <g transform="scale(24)">
        <ShipArt hull={sheet.hull} />
      </g>
      {ship.shields.map((left, side) => {
        const full = sheet.shields[side] ?? left;
        const extra = reinforcement?.[side];
        const name = capitalize(SHIELD_NAMES[side] ?? "");
        const more = extra ? `, behind ${extra} points of reinforcement` : "";
        const reason = `${name} shield: ${left} of ${full} left${more}. Once it is gone, hits on this side damage the ship.`;
        return (
          <g class={left < full / 2 ? "weak" : ""} {...why(reason)}>
            <path class="empty" d={arc(side, 1)} />
            <path class="left" d={arc(side, full && left / full)} />
            <text {...offset(MIDDLE, 60 * side, side % 3 ? 54 : 49)}>
              {left}
              {extra ? (
                <tspan {...(side % 3 && { x: offset(MIDDLE, 60 * side, 54).x, dy: 11 })}>
                  +{extra}
                </tspan>
              ) : null}
            </text>
          </g>
        );
      })}
    </svg>
  );
}
