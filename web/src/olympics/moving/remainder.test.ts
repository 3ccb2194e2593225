import { expect, test } from "vitest";
import { fromNextMove } from "./remainder";

test("an action leaves the free turn, and a later shot, in the route", () => {
  const resting = { steps: ["coast", "tac left"], steering: ["coast"] };
  expect(fromNextMove(resting)).toEqual(resting.steps);
  const later = ["left", "release puck A 31", "ahead"];
  expect(fromNextMove({ steps: ["cloak on", ...later], steering: ["left", "ahead"] })).toEqual(
    later,
  );
});
