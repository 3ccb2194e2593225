import { expect, test } from "vitest";
import { clearCorners } from "./corners";

const WIDE = { width: 880, height: 760 };

test("ships at opposite walls leave the other two corners to the notices", () => {
  expect(
    clearCorners(WIDE, [
      [100, 40],
      [700, 720],
    ]).slice(0, 2),
  ).toEqual([
    { low: false, right: true },
    { low: true, right: false },
  ]);
});

test("a ship in the middle of a wall is left clear on both sides", () => {
  const corners = clearCorners(WIDE, [[440, 40]]);
  expect(corners.slice(0, 2).map(({ low }) => low)).toEqual([true, true]);
});

test("a narrow drawing has one notice above and one below", () => {
  expect(clearCorners({ width: 600, height: 520 }, [[60, 40]])).toEqual([
    { low: false, right: true },
    { low: true, right: false },
  ]);
});
