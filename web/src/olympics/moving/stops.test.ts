import { expect, test } from "vitest";
import type { PlanStep, Stop } from "./routes";
import { appended, shortened, splitAfter } from "./stops";

const STOPS: Stop[] = [{ to: "0102" }, { to: "0105", facing: "D" }, { earn: "slalom" }];
const STEPS = [
  [0, "ahead", "0102"],
  [1, "left", "0103"],
  [1, "ahead", "0104"],
  [1, "right", "0105"],
  [2, "ahead", "0106"],
  [2, "slip left", "0206"],
].map(([stop, order, hex]) => ({ stop, order, hex }) as PlanStep);
const FIRST = { to: "0102", way: ["ahead"] };

test("a split within a leg adds a waypoint there, and keeps every move on both sides", () => {
  expect(splitAfter(STOPS, STEPS, 1)).toEqual({
    before: [FIRST, { to: "0103", way: ["left"] }],
    after: [{ ...STOPS[1], way: ["ahead", "right"] }, STOPS[2]],
  });
});

test("a split at the start or at a waypoint adds nothing", () => {
  expect(splitAfter(STOPS, STEPS, -1)).toEqual({ before: [], after: STOPS });
  expect(splitAfter(STOPS, STEPS, 0)).toEqual({ before: [FIRST], after: STOPS.slice(1) });
});

test("a split within the way to an event spells its orders out", () => {
  const { before, after } = splitAfter(STOPS, STEPS, 4);
  expect([before.at(-1), after]).toEqual([{ steps: ["ahead"] }, [{ steps: ["slip left"] }]]);
});

test("a waypoint in the next turn stays after a split at this turn's last move", () => {
  expect(splitAfter([{ to: "4230" }], STEPS.slice(0, 1), 0)).toEqual({
    before: [FIRST],
    after: [{ to: "4230" }],
  });
});

test("single moves share a stop, and are taken back one by one", () => {
  const stops = ["ahead", "left", "tractor puck"].reduce(appended, []);
  expect(stops).toEqual([{ steps: ["ahead", "left"] }, { steps: ["tractor puck"] }]);
  expect(shortened(shortened(stops))).toEqual([{ steps: ["ahead"] }]);
});
