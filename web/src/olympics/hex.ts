/** Where hexes lie on the drawing. One unit is the distance from a hex's centre to a corner. */
import type { Point } from "../ui/Viewport";
import type { Facing, Hex, Rink } from "./types";

export const FACINGS = ["A", "B", "C", "D", "E", "F"];
export const HEX_HEIGHT = Math.sqrt(3);

const clamp = (value: number, most: number) => Math.max(1, Math.min(most, value));

export function hexAt(column: number, row: number): Hex {
  return [column, row].map((part) => String(part).padStart(2, "0")).join("");
}

export const columnOf = (hex: Hex) => Number(hex.slice(0, 2));
export const rowOf = (hex: Hex) => Number(hex.slice(2));

function partsOf(hex: Hex): [column: number, row: number] {
  return [columnOf(hex), rowOf(hex)];
}

export function middleOf({ columns, rows }: Pick<Rink, "columns" | "rows">): Hex {
  return hexAt(columns >> 1, rows >> 1);
}

export function isOnEdge(hex: Hex, { columns, rows }: Pick<Rink, "columns" | "rows">): boolean {
  const [column, row] = partsOf(hex);
  return column === 1 || column === columns || row === 1 || row === rows;
}

export function isOnRink(hex: Hex, { columns, rows }: Pick<Rink, "columns" | "rows">): boolean {
  const [column, row] = partsOf(hex);
  return column >= 1 && column <= columns && row >= 1 && row <= rows;
}

/** The hex that lies `across` columns and `down` rows away, stopping at the rink's edge. */
export function shifted(
  hex: Hex,
  across: number,
  down: number,
  rink: Pick<Rink, "columns" | "rows">,
): Hex {
  const [column, row] = partsOf(hex);
  return hexAt(clamp(column + across, rink.columns), clamp(row + down, rink.rows));
}

export function centre(hex: Hex): Point {
  const [column, row] = partsOf(hex);
  return { x: 1.5 * (column - 1), y: HEX_HEIGHT * (row - (column % 2 ? 1 : 0.5)) };
}

export function distance(one: Point, other: Point): number {
  return Math.hypot(one.x - other.x, one.y - other.y);
}

export function nearest(hexes: Hex[], at: Point): Hex {
  const away = (hex: Hex) => distance(centre(hex), at);
  return hexes.reduce((best, hex) => (away(hex) < away(best) ? hex : best));
}

/** The hex of the rink that holds a point, if one does. */
export function hexUnder(at: Point, rink: Pick<Rink, "columns" | "rows">): Hex | null {
  const [column, row] = [Math.floor(at.x / 1.5) + 1, Math.floor(at.y / HEX_HEIGHT) + 1];
  const around = [0, 1].flatMap((across) =>
    [0, 1].map((down) => hexAt(clamp(column + across, rink.columns), clamp(row + down, rink.rows))),
  );
  const hex = nearest(around, at);
  return distance(centre(hex), at) <= 1 ? hex : null;
}

/** Degrees clockwise from up. */
export function angleOf(facing: Facing): number {
  return 60 * FACINGS.indexOf(facing);
}

export function facingToward(from: Point, to: Point): Facing {
  const sixths = Math.round(Math.atan2(to.x - from.x, from.y - to.y) / (Math.PI / 3));
  return FACINGS.at(sixths) ?? "A";
}

export function offset(from: Point, degrees: number, length: number): Point {
  const radians = (degrees * Math.PI) / 180;
  return { x: from.x + length * Math.sin(radians), y: from.y - length * Math.cos(radians) };
}

export function pair({ x, y }: Point): string {
  return `${Number(x.toFixed(2))} ${Number(y.toFixed(2))}`;
}

/** An SVG transform that puts the origin on a hex. */
export function onHex(hex: Hex, facing: Facing = "A"): string {
  return `translate(${pair(centre(hex))}) rotate(${angleOf(facing)})`;
}

export function lineThrough(hexes: Hex[]): string {
  return hexes.map((hex, index) => `${index ? "L" : "M"}${pair(centre(hex))}`).join("");
}

/** A path that fills the hexes. */
export function shapeOf(hexes: Hex[]): string {
  const sides = "l.5-.866h1l.5.866-.5.866h-1z";
  return hexes.map((hex) => `M${pair(offset(centre(hex), 270, 1))}${sides}`).join("");
}

/** How many hexes apart. */
export function range(one: Hex, other: Hex): number {
  const [from, to] = [centre(one), centre(other)];
  const across = Math.abs(to.x - from.x) / 1.5;
  const down = Math.abs(to.y - from.y) / HEX_HEIGHT;
  return Math.round(across + Math.max(0, down - across / 2));
}

/** The degrees clockwise from one bearing to another. */
export function sweepOf(first: number, last: number): number {
  return last - first + (last < first ? 360 : 0);
}

/** A line round the origin, for `half` degrees to each side of a bearing. */
export function arcAround(bearing: number, half: number, radius: number): string {
  const [from, to] = [-half, half].map((end) =>
    pair(offset({ x: 0, y: 0 }, bearing + end, radius)),
  );
  return `M${from}A${radius} ${radius} 0 0 1 ${to}`;
}

/** A path that fills a slice of a circle, clockwise from one bearing to another. */
export function wedge(middle: Point, first: number, last: number, radius: number): string {
  const sweep = sweepOf(first, last);
  const [start, half, end] = [0, 0.5, 1].map((part) =>
    pair(offset(middle, first + sweep * part, radius)),
  );
  const arc = `A${radius} ${radius} 0 0 1 `;
  return `M${sweep < 360 ? `${pair(middle)}L` : ""}${start}${arc}${half}${arc}${end}z`;
}
