import { expect, test } from "vitest";
import { centre, distance, FACINGS, hexAt } from "../hex";
import type { Entry, View } from "../types";
import { actionIn } from "./action";
import { bounds } from "./Ice";
import { layOut, newsOf } from "./layout";
import { type Box, overlap } from "./placing";
import { isHemmedIn, spotsOf } from "./spots";

const NAMES = ["Red", "Blue", "Green", "Gold", "Violet", "Grey", "Bartholomew", "李小龙"];
const RINK = {
  columns: 42,
  rows: 30,
  events: [{ id: "luge", name: "Luge", kind: "gates", gates: [["2014", "2017"]] }],
};

const ship = (seat: string, hex: string, facing = "A") => ({
  ...{ type: "orion", seat, hex, facing, speed: 28, in_play: true, systems: {} },
});
const torpedo = (owner: string, target: string, hex: string, facing = "A") => ({
  ...{ kind: "plasma", title: "plasma-S", warhead: 30, owner, target, hex, facing },
});

function viewOf(units: object): View {
  const rest = {
    turn: 1,
    impulse: 5,
    seat: "Red",
    seats: NAMES,
    progress: {},
    points: [],
    gloves: [],
  };
  const own = { Red: { seekers: {}, systems: {} } };
  return {
    ...rest,
    own,
    rink: RINK,
    units: { puck: { hex: "2015" }, ...units },
  } as unknown as View;
}

/** Eight ships, all hit and checked, and their torpedoes, within `spread` hexes of a corner. */
function brawl(seed: number, [column, row]: [number, number], spread: number) {
  let state = seed;
  const below = (limit: number) => (state = (state * 48271) % 2147483647) % limit;
  const hex = () => hexAt(column + below(spread), row + below(spread));
  const units = NAMES.flatMap((name): [string, object][] => [
    [name, ship(name, hex(), FACINGS[below(6)])],
    [`${name}.s1`, torpedo(name, "Red", hex(), FACINGS[below(6)])],
  ]);
  const log = NAMES.flatMap((unit) => [
    { kind: "damage", unit, turn: 1, impulse: 5, shield: 1 + below(6), boxes: 14 },
    { kind: "check", unit, turn: 1, impulse: 5 },
  ]);
  return { view: viewOf(Object.fromEntries(units)), log: log as Entry[] };
}

const BRAWLS: [corner: [number, number], spread: number][] = [
  [[18, 13], 6],
  [[20, 15], 1],
  [[1, 1], 3],
  [[39, 27], 4],
  [[1, 1], 30],
];

test.each([0.6, 1, 1.6])(
  "at scale %d no label covers another or a piece, and every ship is named",
  (scale) => {
    const ice = bounds(RINK as never, 0.01);
    const isOnIce = ({ x, y, width, height }: Box) =>
      Math.abs(x - ice.x - ice.width / 2) < (ice.width - width) / 2 &&
      Math.abs(y - ice.y - ice.height / 2) < (ice.height - height) / 2;
    for (const [corner, spread] of BRAWLS) {
      for (let seed = 1; seed <= 20; seed++) {
        const { view, log } = brawl(seed, corner, spread);
        const { labels, spots } = layOut(view, log, scale);
        const pieces = [...spots.values()].map((at) => ({ ...at, width: 1.2, height: 1.2 }));
        const boxes = labels.map(({ box }) => box);
        const collides = (box: Box, index: number) =>
          [...boxes.slice(0, index), ...pieces].some((other) => overlap(box, other));
        expect(boxes.filter(collides)).toEqual([]);
        expect(boxes.filter((box) => !isOnIce(box))).toEqual([]);
        expect(labels.flatMap((label) => label.ship?.seat ?? [])).toEqual(NAMES);
      }
    }
  },
);

test("a gate's name makes way for a ship, and comes back", () => {
  const below = (hex: string) => {
    const { labels } = layOut(viewOf({ Red: ship("Red", hex) }), [], 1);
    return (labels.find(({ text }) => text === "Luge")?.box.y ?? 0) > centre("2017").y;
  };
  expect([below("0505"), below("2018")]).toEqual([true, false]);
});

test("no ship shares its spot with a torpedo or another ship", () => {
  const units = {
    Red: ship("Red", "1010"),
    Blue: ship("Blue", "1010"),
    Gold: ship("Gold", "3010"),
    "Gold.s1": torpedo("Gold", "Red", "3010"),
  };
  const spots = spotsOf(viewOf(units));
  const apart = (one: string, other: string) => {
    const [from, to] = [spots.get(one), spots.get(other)];
    return from && to && distance(from, to);
  };
  expect(spots.get("Gold")).toEqual(centre("3010"));
  expect(apart("Gold", "Gold.s1")).toBeGreaterThan(2);
  expect(apart("Red", "Blue")).toBeCloseTo(1.8);
  expect(["Red", "Gold"].map((name) => isHemmedIn(viewOf(units), spots, name))).toEqual([
    true,
    false,
  ]);
});

test("the action holds near rivals and whatever chases the viewer, and no far rival", () => {
  const view = viewOf({
    Red: ship("Red", "0505"),
    Blue: ship("Blue", "1205"),
    Gold: ship("Gold", "4028"),
    "Gold.s1": torpedo("Gold", "Red", "0525"),
  });
  const { x = 0, y = 0, width = 0, height = 0 } = actionIn(view) ?? {};
  const isIn = (hex: string) => centre(hex).x < x + width && centre(hex).y < y + height;
  expect(["0505", "1205", "0525", "4028"].map(isIn)).toEqual([true, true, true, false]);
  expect(actionIn({ ...view, impulse: 0 })).toBeUndefined();
});

test("a shout from the end of a turn lasts until the next has begun", () => {
  const log = [{ kind: "pole", unit: "Red", turn: 1, impulse: 32 }] as Entry[];
  const wordsAt = (impulse: number) =>
    layOut({ ...viewOf({ Red: ship("Red", "1010") }), turn: 2, impulse }, log, 1).labels.map(
      ({ text }) => text,
    );
  expect(wordsAt(0)).toContain("Pole!");
  expect(wordsAt(1)).not.toContain("Pole!");
});

test("a check clears earlier blows off the ice, and leaves a point there", () => {
  const at = (impulse: number, ...kinds: string[]) =>
    kinds.map((kind) => ({ turn: 1, impulse, kind }) as Entry);
  const [earlier, later] = [at(1, "damage", "check", "point"), at(4, "damage", "check")];
  const now = { turn: 1, impulse: 5 } as View;
  expect(newsOf(earlier, now)).toEqual(earlier);
  expect(newsOf([...earlier, ...later], now)).toEqual([...at(1, "point"), ...later]);
});
