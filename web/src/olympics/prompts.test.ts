import { expect, test } from "vitest";
import { afterWaking, pursuit } from "./prompts";
import type { View } from "./types";

const NEAR = "Gold has come within 4 hexes.";
const THREAT = "Gold's plasma-S, warhead 22, hits your rear shield in 5 impulses if you carry on.";
const ADVICE = "Carry on, act, or pick a hex for a new route.";

test("a prompt has the first reason for waking, and its advice if there is room", () => {
  expect(afterWaking([], ADVICE).text).toBe(ADVICE);
  expect(afterWaking([NEAR], ADVICE).text).toBe(`${NEAR} ${ADVICE}`);
  expect(afterWaking([THREAT, NEAR], ADVICE)).toEqual({
    text: THREAT,
    inFull: `${THREAT} ${NEAR} ${ADVICE}`,
  });
});

test("a player who was not woken still hears of the nearest seeker that chases them", () => {
  const drone = (hex: string, target = "Red") => ({
    kind: "drone",
    title: "drone",
    owner: "Gold",
    hex,
    target,
  });
  const said = (...seekers: object[]) =>
    pursuit({
      ...{ seat: "Red", question: { unit: "Red" }, own: { Red: {} } },
      units: {
        Red: { type: "orion", seat: "Red", hex: "1010" },
        ...Object.fromEntries(seekers.map((seeker, index) => [`Gold.s${index + 1}`, seeker])),
      },
    } as unknown as View);
  expect(said(drone("1011", "Blue"))).toEqual([]);
  expect(said(drone("1010"))).toEqual(["Gold's drone is after you, in your hex."]);
  expect(said(drone("1015"), drone("1012"))).toEqual([
    "Gold's drone is after you, 2 hexes off, and 1 more follows.",
  ]);
});
