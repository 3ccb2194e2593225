import { expect, test } from "vitest";
import type { TableListing } from "../net/types";
import { exitText, resultText, scoreText } from "./standing";

function row(my_seats: string[], scores: object, places?: Record<string, number>): TableListing {
  const winners = Object.keys(places ?? {}).filter((seat) => places?.[seat] === 1);
  const outcome = places ? { places, winners, called_off: Object.keys(places).length === 0 } : null;
  return { my_seats, scores, outcome } as TableListing;
}

const TWO = { Red: 7, Blue: 2 };
const THREE = { Red: 7, Blue: 2, Green: 1 };

test.each([
  [row(["Blue"], TWO), null, "2 – 7"],
  [row(["Blue"], TWO, { Red: 1, Blue: 2 }), "Lost", "2 – 7"],
  [row(["Blue"], TWO, { Blue: 1, Red: 2 }), "Won", "2 – 7"],
  [row(["Red"], TWO, { Red: 1, Blue: 1 }), "Shared win", "7 – 2"],
  [row(["Green"], THREE, { Red: 1, Blue: 2, Green: 3 }), "3rd of 3", "1 point"],
  [row(["Red", "Blue"], TWO, { Red: 1, Blue: 2 }), "Red won", "7 – 2"],
  [row([], TWO, { Red: 1, Blue: 2 }), "Red won", null],
  [row(["Red"], TWO, {}), "Called off", null],
  [row(["Red"], { Red: 4 }, { Red: 1 }), null, "4 points"],
])("a row tells the viewer's own result and score (%#)", (table, result, score) => {
  expect([resultText(table), scoreText(table)]).toEqual([result, score]);
});

test("a game of two that ended early says who went, and how", () => {
  const ended = (seat: string, gone?: object) => {
    const table = row([seat], { Red: 0, Blue: 0 }, { Red: 1, Blue: 2 });
    const players = { Red: { name: "Ann" }, Blue: { name: "Bob" } };
    return exitText({ ...table, players, outcome: { ...table.outcome, gone } } as never);
  };
  expect(ended("Red", { Blue: "left" })).toBe("Bob left");
  expect(ended("Blue", { Blue: "time" })).toBe("you ran out of time");
  expect(ended("Red")).toBeNull();
});
