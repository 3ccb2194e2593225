import { expect, test } from "vitest";
import type { View } from "./types";
import { attackInFlight } from "./view";

test("no shot hangs in the air of a game that ended before its answer", () => {
  const attack = { ship: "Alder", target: "Oak", hits: 2 };
  expect(attackInFlight({ attack, over: false } as View)).toBe(attack);
  expect(attackInFlight({ attack, over: true } as View)).toBeNull();
});
