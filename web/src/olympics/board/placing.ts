/** Finds room on the rink for one label after another. */
import type { Point } from "../../ui/Viewport";
import { offset } from "../hex";

export interface Size {
  width: number;
  height: number;
}

/** A rectangle about its middle. */
export type Box = Point & Size;

const GAP = 0.1;
const RING_STEP = 1.3;
/** Degrees from the wished side, in the order in which they are tried. */
const SIDES = [0, 180, 90, -90, 25, -25, 155, -155, 45, -45, 135, -135, 65, -65, 115, -115];

export function overlap(one: Box, other: Box): boolean {
  return (
    Math.abs(one.x - other.x) < (one.width + other.width) / 2 + GAP &&
    Math.abs(one.y - other.y) < (one.height + other.height) / 2 + GAP
  );
}

function holds(area: Box, box: Box): boolean {
  return (
    Math.abs(box.x - area.x) <= (area.width - box.width) / 2 &&
    Math.abs(box.y - area.y) <= (area.height - box.height) / 2
  );
}

/** Places round `piece`, from those that touch it outward. `side` is in degrees clockwise from up. */
export function placesAround(piece: Box, size: Size, side: number, rings: number): Point[] {
  return Array.from({ length: rings }, (_, ring) => 2 * GAP + RING_STEP * ring).flatMap((away) =>
    SIDES.map((turn) => {
      const { x, y } = offset({ x: 0, y: 0 }, side + turn, 1);
      const toEdge = Math.max(Math.abs(x), Math.abs(y));
      return {
        x: piece.x + (x / toEdge) * ((piece.width + size.width) / 2 + away),
        y: piece.y + (y / toEdge) * ((piece.height + size.height) / 2 + away),
      };
    }),
  );
}

export class Room {
  constructor(
    private area: Box,
    private taken: Box[],
  ) {}

  /** Takes the first of these places that is free, if any is. */
  take(size: Size, places: Point[]): Box | undefined {
    const box = places
      .map(({ x, y }) => ({ x, y, ...size }))
      .find(
        (tried) => holds(this.area, tried) && !this.taken.some((other) => overlap(tried, other)),
      );
    if (box) this.taken.push(box);
    return box;
  }

  copy(): Room {
    return new Room(this.area, [...this.taken]);
  }
}

const LETTER_WIDTHS: [letters: RegExp, width: number][] = [
  [/[MWmw@…]/, 0.72],
  [/[ijlrt1]/, 0.36],
  [/[ -ɏ−]/u, 0.5],
];
const OTHER_SCRIPT_WIDTH = 1.1;

/** The width of words in the rink's condensed type, at size 1. It errs on the wide side. */
export function widthOf(text: string): number {
  const width = (letter: string) =>
    LETTER_WIDTHS.find(([letters]) => letters.test(letter))?.[1] ?? OTHER_SCRIPT_WIDTH;
  return [...text].reduce((sum, letter) => sum + width(letter), 0);
}
