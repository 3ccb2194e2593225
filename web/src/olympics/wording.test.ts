import { expect, test } from "vitest";
import { actionsInWords } from "./wording";

test.each([
  [["fire photon all at Gold"], "fire every photon at Gold"],
  [["fire all at Gold"], "fire everything at Gold"],
  [
    ["fire disruptor 2 at Gold overload, phaser-3 1 at Gold.s2"],
    "fire 2 × disruptor (overload) at Gold, 1 × phaser-3 at Gold.s2",
  ],
  [
    ["tractor puck", "launch drone at Red", "launch drone at Red"],
    "grab the puck, launch drone at Red 2 times",
  ],
])("%s reads as plain words", (orders, words) => {
  expect(actionsInWords(orders)).toBe(words);
});
