import { expect, test } from "vitest";
import type { Entry, View } from "../types";
import { glidesOf, pathOf, type Position, positionsOf } from "./lines";

const entry = (impulse: number, kind: string, unit: string, hex?: string) =>
  ({ turn: 2, impulse, kind, unit, hex }) as Entry;

const START = {
  turn: 2,
  impulse: 29,
  units: { Red: { kind: "ship", hex: "0910" }, puck: { hex: "0908", held_by: "Red" } },
  log: [],
} as unknown as Position;

const LOG = [
  entry(29, "move", "Red", "1009"),
  entry(29, "move", "puck", "1007"),
  entry(29, "release", "Red"),
  entry(30, "move", "puck", "1107"),
  entry(32, "move", "Red", "1109"),
  entry(32, "move", "puck", "1206"),
];

test("a shot is drawn from where the puck was let go, and a tow is no glide", () => {
  expect(glidesOf(START, LOG)).toEqual([["1007", "1107", "1206"]]);
  expect(pathOf("Red", "0910", LOG)).toEqual(["0910", "1009", "1109"]);
});

test("a ship shows the speed of its line, and not the one that it had at the decision", () => {
  const log = [{ ...entry(29, "speed", "Red"), speed: 12 }];
  expect(positionsOf(START, log).at(-1)?.units.Red).toMatchObject({ speed: 12 });
});

test("a line has a position at the decision and after each impulse, quiet ones too", () => {
  const where = ({ impulse, units }: View) => `${impulse} ${units.Red?.hex} ${units.puck.hex}`;
  expect(positionsOf(START, LOG).map(where)).toEqual([
    "29 0910 0908",
    "29 1009 1007",
    "30 1009 1107",
    "31 1009 1107",
    "32 1109 1206",
  ]);
});
