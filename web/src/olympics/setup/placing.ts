import type { Point } from "../../ui/Viewport";
import { centre, facingToward, hexUnder, middleOf, nearest } from "../hex";
import type { Catalog } from "../types";

export type Start = Catalog["start"];

/** What is chosen on the board, in order. */
export const PARTS = ["hex", "facing", "puck"] as const;

export function nextPart(chosen: Partial<Start>) {
  return PARTS.find((part) => !chosen[part]);
}

/** The choices so far, and the next one as made by pointing at a place. */
export function choose(chosen: Partial<Start>, at: Point, catalog: Catalog): Partial<Start> {
  if (!chosen.hex) return { hex: nearest(catalog.start_hexes, at) };
  if (!chosen.facing) return { ...chosen, facing: facingToward(centre(chosen.hex), at) };
  return { ...chosen, puck: hexUnder(at, catalog.rink) ?? chosen.puck };
}

/** Fills in what is not chosen: a moved ship faces the middle, with the puck at its feet. */
export function complete(chosen: Partial<Start>, { start, rink }: Catalog): Start {
  const { hex } = chosen;
  if (!hex) return start;
  const middle = centre(middleOf(rink));
  return {
    hex,
    facing: chosen.facing ?? facingToward(centre(hex), middle),
    puck: chosen.puck ?? hex,
  };
}
