import { why } from "../../ui/Why";
import { capitalize } from "../../ui/words";
import { ShipArt } from "../art/ShipArt";
import { arcAround, offset } from "../hex";
import type { Secrets, Sheet, Ship } from "../types";
import { SHIELD_NAMES } from "../words";

const MIDDLE = { x: 0, y: 0 };
const RADIUS = 36;

interface Props {
  ship: Ship;
  sheet: Sheet;
  own?: Secrets;
  /** The boxes that each shield has just lost. */
  lost?: number[];
  /** Whether such a shield is marked with its loss, in place of what it has left. */
  tellsLoss?: boolean;
}

interface GaugeProps {
  side: number;
  half: number;
  share: number;
  /** The share that was filled before the latest hits. */
  before?: number;
}

/** An arc about a side of the ship, of which `share` is filled. */
function Gauge({ side, half, share, before = 0 }: GaugeProps) {
  return (
    <>
      <path class="empty" d={arcAround(60 * side, half, RADIUS)} />
      {before > share && <path class="just-lost" d={arcAround(60 * side, half * before, RADIUS)} />}
      <path class="left" d={arcAround(60 * side, half * share, RADIUS)} />
    </>
  );
}

/** What a hit on this side would meet, of which `up` boxes have power. */
function fateOf({ ship, own }: Props, side: number, up: number): string {
  if (ship.dropped.includes(side + 1))
    return "It has been dropped, and stops nothing until it is raised.";
  if (own?.shield_power === "off") return "The shields are off this turn, so it stops nothing.";
  if (own?.shield_power === "minimum")
    return `At minimum power it stops only ${up} more this turn. Further hits damage the ship.`;
  return "Once it is gone, hits on this side damage the ship.";
}

/** A shield's power is its owner's secret, so anyone else sees all the boxes that it has left. */
function Sides(props: Props) {
  const { ship, sheet, own } = props;
  return ship.shields.map((left, side) => {
    const full = sheet.shields[side] ?? left;
    const off = ship.dropped.includes(side + 1) || own?.shield_power === "off";
    const up = off ? 0 : Math.min(left, own?.shields_up[side] ?? left);
    const extra = off ? 0 : own?.reinforcement[side];
    const name = capitalize(SHIELD_NAMES[side] ?? "");
    const more = extra ? `, behind ${extra} points of reinforcement` : "";
    const fate = fateOf(props, side, up);
    const lost = Math.min(props.lost?.[side] ?? 0, full - left);
    const lately = lost ? ` It has just lost ${lost}.` : "";
    const shown = off ? left : up;
    return (
      <g
        data-struck={lost > 0 || undefined}
        class={off ? "dropped" : up < full / 2 ? "weak" : ""}
        {...why(
          `${name} shield: ${left} of ${full} left${more}.${lately} ${fate}`,
          "olympics/shields",
        )}
      >
        <Gauge
          side={side}
          half={26}
          share={full && shown / full}
          before={full && (shown + lost) / full}
        />
        <text {...offset(MIDDLE, 60 * side, side % 3 ? 57 : 49)}>
          {props.tellsLoss && lost ? `−${lost}` : off ? "off" : up}
          {extra ? (
            <tspan {...(side % 3 && { x: offset(MIDDLE, 60 * side, 57).x, dy: "1em" })}>
              +{extra}
            </tspan>
          ) : null}
        </text>
      </g>
    );
  });
}

/** Absorber panels are drawn by the room that they have left, so that they read as shields do. */
function Banks({ ship, own }: Props) {
  const { held = [], room = [] } = { ...ship.systems.panels, ...own?.systems.panels };
  return ["Forward", "Rear"].map((name, bank) => {
    const [full = 0, taken = 0] = [room[bank], held[bank]];
    const left = Math.max(0, full - taken);
    const reason = `${name} panels: they hold ${taken} of ${full}. What a full bank cannot take goes inside.`;
    return (
      <g class={left < full / 2 ? "bank weak" : "bank"} {...why(reason, "olympics/panels")}>
        <Gauge side={3 * bank} half={84} share={full && left / full} />
        <text {...offset(MIDDLE, 180 * bank, 49)}>room for {left}</text>
      </g>
    );
  });
}

/** The ship inside whatever guards it. A small craft has nothing. */
export function Shields(props: Props) {
  const { ship, sheet } = props;
  const armor = ship.boxes.armor ?? 0;
  return (
    <svg class="shields" viewBox="-64 -58 128 116" role="group" aria-label="Shields">
      {armor > 0 && <circle class="armor" r="30" />}
      <g transform={`scale(${ship.craft ? 44 : 24})`}>
        <ShipArt hull={sheet.hull} />
      </g>
      {ship.systems.panels && <Banks {...props} />}
      {sheet.shields.some(Boolean) && <Sides {...props} />}
    </svg>
  );
}
