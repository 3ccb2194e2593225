import { expect, test } from "vitest";
import { advance, nextBeat } from "./advance";
import { puckLabelDrop } from "./board/tags";
import { fireOrder } from "./contact/shots";
import { range } from "./hex";
import { routeOrder, withOrder } from "./moving/remainder";
import { initialsOf } from "./panels/SeatTag";
import { standingText } from "./standing/standing";
import type { Entry, Rink, RinkTable } from "./types";

test("range counts hexes, whichever way the columns are staggered", () => {
  const others = ["0202", "0302", "0303", "0301", "0205", "0602", "0606", "4230"];
  expect(others.map((hex) => range("0202", hex))).toEqual([0, 1, 1, 2, 3, 4, 6, 48]);
});

test("an order goes into a route before its first move, or after it if it must", () => {
  const written = (steps: string[], movesFirst: number) =>
    routeOrder(withOrder(steps, "cloak", movesFirst));
  expect(written(["left", "coast"], 0)).toBe("route cloak, left, coast");
  expect(written(["left", "coast"], 1)).toBe("route left, cloak, coast");
  expect(written(["coast"], 1)).toBe("route ahead, cloak, coast");
});

test("each part of picked fire has its own verb", () => {
  const salvos = [
    { weapon: "photon", mode: "", target: "Blue", number: 2 },
    { weapon: "phaser-1", mode: "low", target: "Blue.s1", number: 1 },
  ];
  expect(fireOrder(salvos)).toBe("fire photon 2 at Blue, fire phaser-1 1 at Blue.s1 low");
});

test("standing orders are written as they are typed", () => {
  const switches = { defend: false, grab: false, bump: false, reinforce: false };
  const none = { rival: null, seeker: null, wake: [], fire: [], bid: null, ...switches };
  const fire = [{ weapon: "photon", within: 4, target: "Blue" }];
  expect(standingText(none)).toBe("none");
  expect(standingText({ ...none, rival: 0, wake: ["hit"], fire, bid: 3, grab: true })).toBe(
    "wake rival 0, wake hit, fire photon within 4 at Blue, bid 3, grab",
  );
});

test("no two seats share initials", () => {
  const seats = ["Red", "Green", "Gold", "Ann", "Alan"];
  expect(seats.map((seat) => initialsOf(seats, seat))).toEqual(["R", "Gn", "Gd", "4", "5"]);
});

test("all ships move in one beat, and all fire is in it before the pause", () => {
  const kinds = ["move", "move", "fire", "fire", "damage"];
  const entries = kinds.map((kind) => ({ kind, impulse: 3 }) as Entry);
  expect(nextBeat(entries, ({ kind }) => kind === "fire")).toEqual(entries.slice(0, 4));
});

test("the puck's label makes way for a gate's name, the wall and a ship", () => {
  const rink = { columns: 42, rows: 30, events: [{ gates: [["0313", "0316"]] }] } as Rink;
  const drops = ["2015", "0416", "0317", "0130"].map((hex) => puckLabelDrop(hex, [], rink));
  expect(drops).toEqual([1.4, -1.4, 1.4, -1.4]);
  expect(puckLabelDrop("2015", ["2016"], rink)).toBeUndefined();
});

test("of two gates in one column, only the one that was passed is ticked", () => {
  const gates = [
    ["1003", "1006"],
    ["1020", "1023"],
  ];
  const table = {
    rink: { events: [{ id: "luge", gates }] },
    progress: { luge: { passed: { Red: [false, false] } } },
    units: {},
    log: [],
  } as unknown as RinkTable;
  const entry = { kind: "gate", unit: "Red", event: "luge", hex: "1021", gate: 1 } as Entry;
  expect(advance(table, entry, table).progress.luge?.passed).toEqual({ Red: [false, true] });
});
