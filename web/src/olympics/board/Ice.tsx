import { oneTo } from "../../ui/words";
import { angleOf, centre, FACINGS, HEX_HEIGHT, hexAt, offset, pair, shapeOf } from "../hex";
import type { Rink, RinkEvent } from "../types";
import { lookOf } from "./looks";

const BOARDS = 1.35;

/** The ice, grown on every side by `margin`. */
export function bounds(rink: Rink, margin = BOARDS + 0.2) {
  const edge = 1.3 + margin;
  const far = { x: 1.5 * (rink.columns - 1), y: HEX_HEIGHT * (rink.rows - 0.5) };
  return { x: -edge, y: -edge, width: far.x + 2 * edge, height: far.y + 2 * edge };
}

/** Decorative scratches on the ice. Multiples of irrational numbers scatter them, the same way every time. */
function scratches(width: number, height: number, first: number): string {
  const curve = (index: number) => {
    const scatter = (step: number) => ((index + first) * step) % 1;
    const start = { x: scatter(0.7549) * width, y: scatter(0.5698) * height };
    const radius = 4 + scatter(0.4142) * 22;
    const end = offset(start, scatter(0.618) * 360, radius * (0.6 + scatter(0.732)));
    return `M${pair(start)}A${radius} ${radius} 0 0 ${index % 2} ${pair(end)}`;
  };
  return oneTo(45).map(curve).join("");
}

/** About the width of a letter of an area's name, at full size. */
const LETTER = 1.9;

function Area({ event, tone }: { event: RinkEvent; tone: string }) {
  const hexes = event.area ?? [];
  const points = hexes.map(centre);
  const left = Math.min(...points.map(({ x }) => x));
  const right = Math.max(...points.map(({ x }) => x));
  const bottom = Math.max(...points.map(({ y }) => y));
  const top = Math.min(...points.map(({ y }) => y));
  const shape = shapeOf(hexes);
  // A box has its name in the middle, made small enough to fit.
  const scale = Math.min(
    1,
    Math.max(0.4, Math.min((right - left) / (LETTER * event.name.length), (bottom - top) / 5)),
  );
  const place =
    event.bounds?.shape === "within"
      ? `translate(${(left + right) / 2} ${(top + bottom) / 2 - 0.5 * scale}) scale(${scale})`
      : `translate(${left + (right - left) / 4} ${bottom - 4.6})`;
  return (
    <g class={`area ${tone}`}>
      <g>
        <path class="rim" d={shape} />
        <path class="inside" d={shape} />
      </g>
      <g transform={place}>
        <text>{event.name}</text>
        <text class="sub" y="1.8">
          judging area
        </text>
      </g>
    </g>
  );
}

/** The centre circle, which doubles as the key to facings. */
function Emblem({ x, y }: { x: number; y: number }) {
  return (
    <g class="emblem" transform={`translate(${x} ${y})`}>
      <circle r="6.4" />
      <circle r="5.7" stroke-width=".08" />
      {FACINGS.map((facing) => (
        <>
          <path
            d="M0 0v-3.6m-1 .4L0-2.3l1-.9M-.6-1.8 0-1.3l.6-.5"
            transform={`rotate(${angleOf(facing)})`}
          />
          <text {...offset({ x: 0, y: 0 }, angleOf(facing), 4.7)}>{facing}</text>
        </>
      ))}
    </g>
  );
}

/** Everything on the rink that never moves: boards, ice, grid and painted markings. */
export function Ice({ rink }: { rink: Rink }) {
  const ice = { ...bounds(rink, 0), rx: 2.6 };
  const ring = (margin: number) => ({ ...bounds(rink, margin), rx: ice.rx + margin });
  const [columns, rows] = [oneTo(rink.columns), oneTo(rink.rows)];
  const middle = { x: ice.x + ice.width / 2, y: ice.y + ice.height / 2 };
  const isMarked = (number: number) => number % 3 === 2;
  return (
    <g class="ice">
      <defs>
        <radialGradient id="ice-sheet" r=".75">
          <stop class="bright" />
          <stop class="deep" offset="1" />
        </radialGradient>
        <linearGradient id="ice-glare" x2="1" y2=".55">
          {[0, 0.1, 0.5, 0.05, 0.25, 0, 0, 0.35, 0.05, 0.2, 0].map((opacity, index) => (
            <stop offset={index / 10} stop-opacity={opacity} />
          ))}
        </linearGradient>
        <clipPath id="ice-edge">
          <rect {...ice} />
        </clipPath>
      </defs>
      <rect class="boards" {...ring(BOARDS)} />
      <rect class="kick-plate" {...ring(0.22)} />
      <rect fill="url(#ice-sheet)" {...ice} />
      <g clip-path="url(#ice-edge)">
        {rink.events.map(
          (event) => event.area && <Area event={event} tone={lookOf(event, rink.events).tone} />,
        )}
        <rect fill="url(#ice-glare)" {...ice} />
        <Emblem {...middle} />
        <path class="scratches" d={scratches(ice.width, ice.height, 0)} />
        <path class="scratches deep" d={scratches(ice.width, ice.height, 100)} />
        <path class="grid" d={shapeOf(columns.flatMap((c) => rows.map((r) => hexAt(c, r))))} />
        <rect class="board-shadow" {...ice} />
      </g>
      <g class="numbers">
        {columns.filter(isMarked).map((column) => (
          <text x={centre(hexAt(column, 1)).x} y={ice.y - 0.75}>
            {column}
          </text>
        ))}
        {rows.filter(isMarked).map((row) => (
          <text x={ice.x - 0.75} y={centre(hexAt(1, row)).y}>
            {row}
          </text>
        ))}
      </g>
    </g>
  );
}
