import { expect, test } from "vitest";
import { retold } from "./retell";
import type { Entry, View } from "./types";

const VIEW = {
  seat: "Red",
  units: Object.fromEntries(
    ["Red", "Gold", "Gold.s9"].map((name) => [name, { type: "orion", seat: name.split(".")[0] }]),
  ),
} as unknown as View;

const launch = (seeker: string, what: string, target = "Red", unit = seeker.split(".")[0]) => ({
  ...{ kind: "launch", unit, seeker, what, target },
  text: `${unit} launches the ${what} ${seeker} at ${target}.`,
});
const told = (...entries: Partial<Entry>[]) =>
  retold(
    entries.map((entry, id) => ({ id, turn: 1, impulse: 1, ...entry }) as Entry),
    VIEW,
  ).map(({ text }) => text);

test("a rival's launches at one target in one impulse are one line", () => {
  expect(
    told(
      launch("Gold.s1", "shuttle"),
      launch("Gold.s2", "plasma-S", "Blue"),
      launch("Gold.s3", "drone"),
      launch("Gold.s4", "drone"),
      { ...launch("Gold.s5", "drone", "Red", "Gold.s1"), impulse: 9 },
      { ...launch("Gold.s6", "wild weasel", ""), impulse: 9 },
    ),
  ).toEqual([
    "Gold launches 1 shuttle and 2 drones at Red.",
    "Gold launches 1 plasma-S at Blue.",
    "Gold's shuttle launches 1 drone at Red.",
    "Gold launches 1 wild weasel.",
  ]);
});

test("a seeker is called what it seemed to be, and a piloted craft by its name", () => {
  const launches = [
    launch("Gold.s1", "plasma-S"),
    launch("Gold.s10", "drone"),
    launch("Gold.s9", "shuttle"),
  ];
  const texts = [
    "Gold.s1 strikes Red for 30.",
    "Red fires at Gold.s10, range 2.",
    "Gold.s9 turns.",
  ];
  expect(told(...launches, ...texts.map((text) => ({ text }))).slice(1)).toEqual([
    "Gold's plasma-S strikes Red for 30.",
    "Red fires at Gold's drone, range 2.",
    "Gold.s9 turns.",
  ]);
});

test("the viewer learns the name of what they launch", () => {
  const role = {
    kind: "role",
    unit: "Red.s1",
    text: "Only you know that Red.s1 is a scatter-pack.",
  };
  expect(told(launch("Red.s1", "shuttle", "Gold"), role, { text: "Red.s1 bursts." })).toEqual([
    "Red launches the shuttle Red.s1 at Gold.",
    role.text,
    "Red's shuttle bursts.",
  ]);
});
