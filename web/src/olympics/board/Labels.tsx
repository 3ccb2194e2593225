import { createContext } from "preact";
import type { Point } from "../../ui/Viewport";
import { pair } from "../hex";
import type { Sheet, Ship, View } from "../types";
import { colourOf, sheetOf } from "../view";
import { type Label, type Layout, TAG, tagWidths } from "./layout";
import { overlap } from "./placing";

/** For the layers that draw by the pieces, or have labels of their own. */
export const RinkLayout = createContext<Layout | null>(null);

function slide({ x, y }: Point, scale: number) {
  return { transform: `translate(${x}px, ${y}px) scale(${scale})` };
}

/** The share of its boxes that a ship still has. */
function soundness(ship: Ship, sheet: Sheet): number {
  const sum = (figures: number[]) => figures.reduce((total, figure) => total + figure, 0);
  return sum(Object.values(ship.boxes)) / sum(sheet.systems.map(({ boxes }) => boxes));
}

/** A ship's name and speed, over a bar of its boxes once it has been hit inside. */
export function Tag({ text, ship, sheet }: { text: string; ship?: Ship; sheet?: Sheet }) {
  const { name, speed } = tagWidths(text, ship);
  const width = name + speed;
  const isHarmed = ship && sheet && ship.internals > 0 && !ship.destroyed;
  return (
    <g transform={`translate(${-width / 2} -.15)`}>
      <rect class="plate" y={-TAG.height / 2} width={width} height={TAG.height} rx=".35" />
      <text class="name" x={name / 2} font-size={TAG.font}>
        {text}
      </text>
      {ship && speed > 0 && (
        <g class="speed" transform={`translate(${name} 0)`}>
          <rect y="-.63" width={speed - 0.12} height="1.26" rx=".25" />
          <path
            d={ship.reverse ? "M.5-.3.2 0l.3.3m.3-.6L.5 0l.3.3" : "M.2-.3.5 0 .2.3m.3-.6L.8 0 .5.3"}
          />
          <text x={(speed + TAG.chevron) / 2} font-size={TAG.font}>
            {ship.speed}
          </text>
        </g>
      )}
      {isHarmed && (
        <g class="soundness" transform={`translate(0 ${TAG.height / 2 + 0.03})`}>
          <rect width={width} height=".36" />
          <rect width={width * soundness(ship, sheet)} height=".36" />
        </g>
      )}
    </g>
  );
}

/** Joins a label to its piece when it is not plainly that piece's: off a corner, or further away. */
function Leader({ label: { box, piece } }: { label: Label }) {
  const grown = { ...piece, width: piece.width + 0.5, height: piece.height + 0.5 };
  const isInLine = Math.abs(box.x - piece.x) < 0.1 || Math.abs(box.y - piece.y) < 0.1;
  if (isInLine && overlap(box, grown)) return null;
  return <path class="leader" d={`M${pair(box)}L${pair(piece)}`} />;
}

/** The lines to far labels. They lie under the pieces. */
export function Leaders({ view, layout }: { view: View; layout: Layout }) {
  return layout.labels.map(
    (label) =>
      label.unit && (
        <g key={label.key} style={colourOf(view, label.unit)}>
          <Leader label={label} />
        </g>
      ),
  );
}

export function Labels({ view, layout }: { view: View; layout: Layout }) {
  const draw = ({ key, look, text, font, box, unit, ship }: Label) => (
    <g
      key={key}
      class={ship ? `piece ${look}` : "piece"}
      style={{ ...slide(box, layout.scale), ...(unit && colourOf(view, unit)) }}
    >
      {ship ? (
        <Tag text={text} ship={ship} sheet={sheetOf(view, ship)} />
      ) : (
        <text class={look} style={{ fontSize: `${font}px` }}>
          {text}
        </text>
      )}
    </g>
  );
  return <g class="labels">{layout.labels.map(draw)}</g>;
}
