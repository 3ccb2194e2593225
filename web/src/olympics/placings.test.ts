import { expect, test } from "vitest";
import { allAroundMedal, eventMedal, eventResult } from "./placings";

const SEATS = ["Red", "Blue", "Green", "Gold"];

/** A game in which hockey went to these seats, turn by turn. */
function hockey(winners: string[], seats = SEATS, worth = 1) {
  const point = { impulse: 9, event: "hockey", assist: null, worth };
  return {
    seats,
    points: winners.map((seat, index) => ({ ...point, turn: index + 1, seat, unit: seat })),
  };
}

test.each([
  [["Green", "Green", "Blue", "Green", "Red"], "Green won 3 of 5", "silver silver gold -"],
  [["Red", "Green", "Red", "Green", "Blue"], "Red and Green won 2 each", "gold bronze gold -"],
  [SEATS, "4 seats won 1 each", "gold gold gold gold"],
  [[], "Never won", "- - - -"],
])("an event won by %s", (winners, words, medals) => {
  const tally = hockey(winners);
  expect(eventResult(tally, "hockey", 5)).toBe(words);
  expect(SEATS.map((seat) => eventMedal(tally, seat, "hockey") ?? "-").join(" ")).toBe(medals);
});

test("a lone player's result has no name, and may hold halves", () => {
  expect(eventResult(hockey(["Red", "Red", "Red"], ["Red"], 0.5), "hockey", 5)).toBe("Won 1½ of 5");
});

test("the all-around follows the places, and has nothing for the pointless or the gone", () => {
  const medals = (scores: number[], places: number[], gone = {}) => {
    const bySeat = (values: number[]) =>
      Object.fromEntries(SEATS.map((seat, index) => [seat, values[index] ?? 0]));
    const winners = SEATS.filter((_, index) => places[index] === 1);
    const outcome = { places: bySeat(places), winners, gone };
    return SEATS.map((seat) => allAroundMedal({ scores: bySeat(scores) }, outcome, seat) ?? "-");
  };
  expect(medals([5, 5, 2, 1], [2, 1, 3, 4])).toEqual(["silver", "gold", "bronze", "-"]);
  expect(medals([5, 5, 2, 0], [1, 1, 3, 4])).toEqual(["gold", "gold", "bronze", "-"]);
  expect(medals([0, 0, 9, 0], [1, 2, 3, 4], { Green: "left" })).toEqual(["gold", "-", "-", "-"]);
});
