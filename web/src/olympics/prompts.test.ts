import { expect, test } from "vitest";
import { afterWaking } from "./prompts";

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
