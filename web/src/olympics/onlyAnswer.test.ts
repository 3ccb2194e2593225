import { expect, test } from "vitest";
import { onlyAnswer } from "./onlyAnswer";
import type { RinkSession } from "./types";

function asked(name: string, legal: string[], bots: Record<string, string> = { Blue: "greedy" }) {
  const table = { seat: "Red", seats: ["Red", "Blue"], bots, question: { name }, legal };
  return onlyAnswer({ table } as unknown as RinkSession);
}

test("against bots alone, an auction or a hit with nothing to spend is answered unasked", () => {
  expect(asked("auction", ["bid allocated", "pass"])).toBe("bid allocated");
  expect(asked("reserve", ["pass"])).toBe("pass");
});

test("a question is put if there is a choice, a route to plot, or a person to learn from the speed", () => {
  expect(asked("auction", ["bid allocated", "pass", "bid 2"])).toBeUndefined();
  expect(asked("fire", ["pass"])).toBeUndefined();
  expect(asked("auction", ["bid allocated", "pass"], {})).toBeUndefined();
});
