import { capitalize } from "../../ui/words";
import { ShipArt } from "../art/ShipArt";
import { offset } from "../hex";
import type { Secrets, Sheet, Ship } from "../types";
import { SHIELD_NAMES } from "../words";
import { boxStates, type Harm, type Wear, wearText } from "./harm";

const MIDDLE = { x: 0, y: 0 };
/** The six plates stand on the sides of a hex. These are its distance to a side, and a plate's width. */
const INNER = 82;
const WIDTH = 92;
const MOST_ROWS = 4;
const USUAL_ROW = 10;

/** One shield, drawn as if it were the front one. Its outermost boxes go first. */
function Plate({ wear, perRow }: { wear: Wear; perRow: number }) {
  const pitch = WIDTH / perRow;
  return boxStates(wear)
    .toReversed()
    .map((state, box) => {
      const row = Math.floor(box / perRow);
      const inRow = Math.min(perRow, wear.full - row * perRow);
      const x = pitch * (inRow / 2 - 1 - (box % perRow));
      return (
        <g
          class={state}
          transform={`translate(${x} ${-INNER - pitch * (row + 1)}) scale(${pitch})`}
        >
          <rect x=".07" y=".07" width=".86" height=".86" rx=".14" />
          {state !== "sound" && <path d="M.28.28l.44.44m0-.44l-.44.44" />}
        </g>
      );
    });
}

interface Props {
  sheet: Sheet;
  ship?: Ship;
  own?: Secrets;
  harm?: Harm;
}

/** The hull inside every box of its six shields. */
export function ShieldPlates({ sheet, ship, own, harm }: Props) {
  const perRow = Math.max(USUAL_ROW, Math.ceil(Math.max(...sheet.shields) / MOST_ROWS));
  const side = (full: number, index: number) => {
    const wear = { full, left: ship?.shields[index] ?? full, fresh: harm?.shields[index] ?? 0 };
    const off = ship?.dropped.includes(index + 1) || own?.shield_power === "off";
    const extra = off ? 0 : (own?.reinforcement[index] ?? 0);
    const depth = (Math.ceil(full / perRow) * WIDTH) / perRow;
    const isEnd = index % 3 === 0;
    const { x, y } = offset(MIDDLE, 60 * index, INNER + depth + (isEnd ? 10 : 22));
    const next = isEnd ? { dx: 4 } : { x, dy: 12 };
    const facts = [wearText(wear), off && "switched off", extra > 0 && `reinforced by ${extra}`];
    return (
      <g
        class={off ? "off" : ""}
        role="img"
        aria-label={`${capitalize(SHIELD_NAMES[index] ?? "")} shield: ${facts.filter(Boolean).join(", ")}`}
      >
        <g transform={`rotate(${60 * index})`}>
          <Plate wear={wear} perRow={perRow} />
        </g>
        <text class="side" {...offset(MIDDLE, 60 * index, INNER - 10)}>
          #{index + 1}
        </text>
        <text x={x} y={y}>
          {off ? "off" : wear.left}
          {extra > 0 && (
            <tspan class="extra" {...next}>
              +{extra}
            </tspan>
          )}
          {wear.fresh > 0 && (
            <tspan class="loss" {...next}>
              −{wear.fresh}
            </tspan>
          )}
        </text>
      </g>
    );
  };
  return (
    <svg class="plates" viewBox="-140 -138 280 276" role="group" aria-label="Shield boxes">
      <g transform="scale(52)">
        <ShipArt hull={sheet.hull} />
      </g>
      {sheet.shields.some(Boolean) && sheet.shields.map(side)}
    </svg>
  );
}
