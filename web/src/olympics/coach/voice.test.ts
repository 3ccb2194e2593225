import { expect, test } from "vitest";
import { COACH } from "./voice";

test.each([
  ["energy", "none"],
  [
    "energy speed 31, double, het 2, tractor 15, reinforce 1=10 2=5 6=5, recharge 4, hold 0",
    "speed 31, double both warp engines, 2 high-energy turns, 15 for the tractor beam, " +
      "reinforce the shields, 4 to the batteries, keep no weapon loaded",
  ],
  ["energy speed 20, speed 14 from 17", "speed 20, speed 14 from impulse 17"],
  ["energy double left, hold 1", "double the left engine, keep 1 weapon loaded"],
  ["energy double left impulse", "double the left and impulse engines"],
  ["energy capacitor 6, arm photon 2 overload", "6 to the phasers, arm 2 × photon (overload)"],
  ["energy tac 2, tac impulse", "2 turns on the spot, an extra turn on the spot"],
])("the coach says %s in plain words", (order, words) => {
  expect(COACH.deed({ order })).toBe(`Energy: ${words}`);
});

test.each([
  ["route ahead 2, tractor puck, coast", "Skate the marked route"],
  [
    "route launch drone at Gold, fire photon all at Gold, left, coast",
    "Launch drone at Gold, fire every photon at Gold, then skate the marked route",
  ],
  ["route fire all at Gold", "Fire everything at Gold"],
])("the coach names all that %s does before it moves", (order, words) => {
  expect(COACH.deed({ order })).toBe(words);
});

test("advice that comes from no search is a rule of thumb", () => {
  expect(COACH.isRuleOfThumb?.({ positions: 0 })).toBe(true);
  expect(COACH.isRuleOfThumb?.({ positions: 4000 })).toBe(false);
});
