import { expect, test } from "vitest";
import { advance } from "../advance";
import type { Entry, RinkTable } from "../types";
import { boxStates, freshHarm } from "./harm";

const LOG = [
  { turn: 1, kind: "damage", unit: "Red", shield: 2, boxes: 5, left: 25 },
  { turn: 2, kind: "damage", unit: "Red", shield: 4, boxes: 24, left: 0 },
  { turn: 2, kind: "internal", unit: "Red", system: "Lab", left: 3 },
  { turn: 2, kind: "damage", unit: "Blue", shield: 1, boxes: 9, left: 21 },
] as Entry[];

test("harm is fresh for its turn, and while the next is being planned", () => {
  const at = (turn: number, impulse: number) => freshHarm(LOG, { turn, impulse }, "Red");
  expect(at(2, 9)).toEqual({ shields: [0, 0, 0, 24, 0, 0], systems: new Map([["Lab", 1]]) });
  expect(at(3, 0)).toEqual(at(2, 9));
  expect(at(3, 1)).toEqual({ shields: [0, 0, 0, 0, 0, 0], systems: new Map() });
});

test("fresh losses follow the old ones, and a repaired box is sound again", () => {
  expect(boxStates({ full: 4, left: 1, fresh: 2 })).toEqual(["lost", "fresh", "fresh", "sound"]);
  expect(boxStates({ full: 2, left: 1, fresh: 2 })).toEqual(["fresh", "sound"]);
});

test("playback takes each hit off the ship as it is told", () => {
  const red = { type: "orion", shields: [30, 30, 24, 24, 24, 30], boxes: { lab: 4 }, internals: 0 };
  const sheets = { orion: { systems: [{ id: "lab", name: "Lab" }] } };
  const table = { units: { Red: red }, sheets, log: [] } as unknown as RinkTable;
  const { units } = LOG.reduce((shown, entry) => advance(shown, entry, table), table);
  expect(units.Red).toMatchObject({
    shields: [30, 25, 24, 0, 24, 30],
    boxes: { lab: 3 },
    internals: 1,
  });
});
