import { expect, test } from "vitest";
import { centre } from "../hex";
import type { View } from "../types";
import { actionIn } from "./action";

const HEXES = { Red: "0505", Blue: "3825", Gold: "3827", puck: "2015" };

/** Whose hexes are in the picture, for a seat or for someone who watches. */
function shownTo(seat: string | null, hexes = HEXES): string[] {
  const units = Object.entries(hexes).map(([name, hex]) => [
    name,
    name === "puck" ? { hex } : { type: "orion", seat: name, in_play: true, hex },
  ]);
  const view = {
    seat,
    impulse: 5,
    own: seat ? { [seat]: {} } : {},
    units: Object.fromEntries(units) as unknown,
  };
  const { x = 0, y = 0, width = 0, height = 0 } = actionIn(view as View) ?? {};
  return Object.entries(hexes).flatMap(([name, hex]) => {
    const at = centre(hex);
    return at.x > x && at.x < x + width && at.y > y && at.y < y + height ? name : [];
  });
}

test("a player follows their own ship", () => {
  expect(shownTo("Red")).toEqual(["Red"]);
});

test("a watcher follows the closest contest, and not a puck that lies alone", () => {
  expect(shownTo(null)).toEqual(["Blue", "Gold"]);
  expect(shownTo(null, { ...HEXES, puck: "0506" })).toEqual(["Red", "puck"]);
});
