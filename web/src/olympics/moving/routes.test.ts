import { expect, test } from "vitest";
import type { RinkEvent } from "../types";
import { factsOf } from "./facts";
import { wallHarm } from "./harm";
import { menusOf } from "./menus";
import { type Reach, type Route, routeTo } from "./routes";

const EVENTS: RinkEvent[] = [
  { id: "bobsled", name: "Bobsled", kind: "gates", goal: "", rule: "", line: "" },
];
const HIT = { cause: "wall", shield: 2, damage: 5, through: 5, inside: 0 };
const WALL = { damage: 5, shield: 2, cause: "wall", hits: [HIT] };
const NODES: Reach["nodes"] = [
  [-1, "", "0113", "B", 1, 0],
  [0, "left", "0112", "A", 2, { roll: 1, gate: ["bobsled"] }],
  [1, "slip right", "0211", "A", 3, { roll: 1, ...WALL }],
  [2, "ahead", "0211", "A", 4, { lost: 1, ...WALL }],
];
const ODDS = { holds: 1 / 2, slides: 1 / 3, tumbles: 1 / 6 };

function words(route: Route, { from = 0, hasShields = true } = {}) {
  return factsOf(route, { odds: ODDS, events: EVENTS, hasShields }, from).map(({ text }) => text);
}

test("a route is the orders from the ship down to a node", () => {
  expect(routeTo(NODES, 2).map(({ order }) => order)).toEqual(["left", "slip right"]);
});

test("there is no way to the start, or to a missing node", () => {
  expect([routeTo(NODES, 0), routeTo(NODES, undefined)]).toEqual([[], []]);
});

test("a route's facts add up its rolls, damage and lost moves", () => {
  expect(words(routeTo(NODES, 3))).toEqual([
    "Passes 1 Bobsled gate",
    "Ice rolls on impulses 2, 3: each 50% holds, 33% slides, 17% tumbles. All hold: 25%",
    "Hits the wall: 10 damage to the front right shield",
    "1 move lost in snow",
  ]);
});

test("hits are told as the server foresees them, and only harm from the wall warns", () => {
  const pose = { order: "ahead", hex: "0101", facing: "A", impulse: 2 };
  const route: Route = [
    { ...pose, hits: [{ ...HIT, through: 0 }] },
    {
      ...pose,
      hits: [
        { ...HIT, through: 3, inside: 1 },
        { ...HIT, cause: "pole", shield: 1 },
      ],
    },
  ];
  expect(words(route.slice(0, 1))).toEqual(["Hits the wall: reinforcement stops all 5 damage"]);
  expect(words(route, { from: 1 })).toEqual([
    "Hits the wall: 5 damage to the front right shield, 3 past reinforcement. It breaks through, with 1 hit inside",
    "Hits a pole: 5 damage to the front shield",
  ]);
  expect(words(route, { hasShields: false })).toContain("Hits a pole: 5 damage");
  expect(wallHarm(route.slice(0, 1))).toBeNull();
  expect(wallHarm(route)).toMatchObject({ through: 3, inside: 1 });
});

test("poles are counted", () => {
  const move = { order: "ahead", hex: "0101", facing: "A", impulse: 2 };
  const clip = { ...move, hits: [{ ...HIT, cause: "pole" as const, damage: 2, through: 0 }] };
  expect(words([clip, clip, clip])).toEqual(["Hits 3 poles: reinforcement stops all 6 damage"]);
});

test("orders are sorted into menus, apart from those that a system's own control offers", () => {
  const legal = ["bump A 0", "bump A 1", "het C", "tac left"];
  const menus = menusOf(["pass", ...legal, "launch shuttle 3"]);
  expect(menus.flatMap(({ choices }) => choices.map(({ order }) => order))).toEqual(legal);
  expect(menus[0]?.choices[1]).toEqual({ order: "bump A 1", direction: "A", amount: 1 });
  expect(menus.at(-1)?.name).toBe("Turn left on the spot");
});
