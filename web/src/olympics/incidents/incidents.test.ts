import { expect, test } from "vitest";
import { nextBeat } from "../advance";
import type { Entry, View } from "../types";
import { byWeight, incidentsIn } from "./incidents";

const SEATS = ["Red", "Blue", "Gold"];
const SYSTEMS = [
  { name: "Lab", group: "equipment" },
  { name: "Phaser-1 (left)", group: "weapons" },
];
const VIEW = {
  ...{ turn: 1, impulse: 20, seat: "Red", seats: SEATS, points: [] },
  units: Object.fromEntries(SEATS.map((seat) => [seat, { type: "orion", seat }])),
  sheets: { orion: { systems: SYSTEMS } },
  rink: {
    events: [
      { id: "hockey", name: "Hockey", kind: "nets" },
      { id: "slalom", name: "Slalom", kind: "gates" },
    ],
  },
} as unknown as View;

const logOf = (entries: Partial<Entry>[]) =>
  entries.map((entry, id) => ({ id, turn: 1, impulse: 9, text: "", ...entry }) as Entry);
const told = (...entries: Partial<Entry>[]) =>
  incidentsIn(logOf(entries), VIEW)
    .sort(byWeight)
    .map(({ kind, title, details }) => [kind, title, ...details]);

const volley = (unit: string, target: string, amount: number) => [
  { kind: "fire", unit, target, amount },
  { kind: "damage", unit: target, shield: 1, amount, boxes: amount, inside: 0, left: 9 },
];

const CHECK = [
  { kind: "fire", unit: "Blue", target: "Red", amount: 11 },
  { kind: "seeker-hit", unit: "Gold.s1", target: "Red", amount: 20, rule: "plasma" },
  { kind: "damage", unit: "Red", shield: 4, amount: 31, boxes: 24, inside: 2, left: 0 },
  { kind: "internal", unit: "Red", system: "Lab" },
  { kind: "internal", unit: "Red", system: "Phaser-1 (left)" },
  { kind: "check", unit: "Red" },
  { kind: "link-broken", unit: "Red" },
  { kind: "push", unit: "Red" },
];

test("all that a ship suffers in an impulse is one incident", () => {
  expect(told(...CHECK)).toEqual([
    [
      "check",
      "Blue and Gold's torpedo hit Red for 31",
      "Rear shield −24, down; 5 absorbed",
      "2 inside: Phaser-1, Lab",
      "Red drops the puck and is pushed a hex",
    ],
  ]);
});

test("seekers are counted, and are not blamed for the wall's share", () => {
  const torpedo = (unit: string) => ({
    kind: "seeker-hit",
    unit,
    target: "Red",
    amount: 10,
    rule: "plasma",
  });
  const hit = (amount: number) => ({ kind: "damage", unit: "Red", shield: 1, amount });
  const title = (...entries: Partial<Entry>[]) => told(torpedo("Gold.s1"), ...entries)[0]?.[1];
  expect(title(torpedo("Gold.s2"), hit(20))).toBe("Gold's 2 torpedoes hit Red for 20");
  expect(title({ kind: "wall", unit: "Red" }, hit(15))).toBe(
    "Gold's torpedo and the wall hit Red for 15",
  );
});

test("playback stops for the hit with its boxes, and then for the check with what it does", () => {
  const pauses = ({ kind }: Entry) => kind === "damage" || kind === "check";
  expect([2, 5].map((from) => nextBeat(logOf(CHECK.slice(from)), pauses).length)).toEqual([3, 3]);
});

test("the viewer's hits come first; the wall and a graze between others are passed over", () => {
  const wall = { kind: "damage", unit: "Red", shield: 1, amount: 5, boxes: 5, impulse: 3 };
  const titles = told(wall, ...volley("Blue", "Gold", 20), ...volley("Red", "Blue", 2));
  expect(titles.map(([, title]) => title)).toEqual([
    "Red hits Blue for 2",
    "Blue hits Gold for 20",
  ]);
  expect(told(...volley("Blue", "Gold", 2))).toEqual([]);
});

test("a wreck outweighs the viewer's own volley, and takes in the check that came with it", () => {
  const doom = ["check", "destroyed"].map((kind) => ({ kind, unit: "Gold" }));
  expect(told(...volley("Red", "Blue", 8), ...volley("Blue", "Gold", 40), ...doom)).toEqual([
    ["wreck", "Blue hits Gold for 40", "Front shield −40"],
    ["volley", "Red hits Blue for 8", "Front shield −8"],
  ]);
});

test("a craft is a wreck once it has no hull left", () => {
  const shot = { kind: "fire", unit: "Red", target: "Gold.s1", amount: 6 };
  const kindWith = (left: number) =>
    told(shot, { kind: "craft-hit", unit: "Gold.s1", amount: 6, left })[0]?.[0];
  expect([2, 0].map(kindWith)).toEqual(["volley", "wreck"]);
});

test("a puck is stolen only from a rival that has just lost it", () => {
  const grab = { kind: "grab", unit: "Blue", impulse: 12 };
  const lost = { kind: "link-broken", unit: "Red", text: "Why." };
  expect(told(lost, grab)).toEqual([["steal", "Blue takes the puck from Red", "Why."]]);
  for (const before of [{ kind: "release" }, { unit: "Blue" }, { impulse: 1 }])
    expect(told({ ...lost, ...before }, grab)).toEqual([]);
});

test("only a point at the nets is a goal", () => {
  const points = ["slalom", "hockey"].map((event) => ({ kind: "point", unit: "Gold", event }));
  expect(told(...points)).toEqual([["goal", "Gold scores", "Hockey, turn 1"]]);
});
