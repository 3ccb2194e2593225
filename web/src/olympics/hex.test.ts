import { expect, test } from "vitest";
import { oneTo } from "../ui/words";
import { centre, facingToward, hexAt, hexUnder, offset } from "./hex";

const RINK = { columns: 42, rows: 30 };

test("every point well inside a hex picks that hex", () => {
  const hexes = oneTo(RINK.columns).flatMap((c) => oneTo(RINK.rows).map((r) => hexAt(c, r)));
  const missed = hexes.filter((hex) =>
    oneTo(12).some((hour) => hexUnder(offset(centre(hex), 30 * hour, 0.85), RINK) !== hex),
  );
  expect(missed).toEqual([]);
});

test("a point beyond the wall picks nothing", () => {
  expect(hexUnder({ x: -1.5, y: 10 }, RINK)).toBeNull();
  expect(hexUnder(offset(centre("4230"), 180, 1.5), RINK)).toBeNull();
});

test("even columns sit lower, and facings run clockwise from up", () => {
  const around = ["0201", "0302", "0303", "0203", "0103", "0102"];
  expect(around.map((hex) => facingToward(centre("0202"), centre(hex))).join("")).toBe("ABCDEF");
});
