import { expect, test } from "vitest";
import { retold } from "./retell";
import type { Entry } from "./types";

const launch = (what: string, target = "Red", unit = "Gold", launcher = unit) => ({
  ...{ kind: "launch", unit, what, target },
  text: `${launcher} launches a ${what} at ${target}.`,
});
const told = (...entries: Partial<Entry>[]) =>
  retold(entries.map((entry, id) => ({ id, turn: 1, impulse: 1, ...entry }) as Entry)).map(
    ({ text }) => text,
  );

test("a unit's launches at one target in one impulse are one line", () => {
  const burst = { ...launch("drone", "Red", "Gold.s1", "Gold's shuttle"), impulse: 9 };
  expect(
    told(
      launch("shuttle"),
      launch("plasma-S", "Blue"),
      launch("drone"),
      launch("drone"),
      burst,
      burst,
    ),
  ).toEqual([
    "Gold launches 1 shuttle and 2 drones at Red.",
    "Gold launches a plasma-S at Blue.",
    "Gold's shuttle launches 2 drones at Red.",
  ]);
});
