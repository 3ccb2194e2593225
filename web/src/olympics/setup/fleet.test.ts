import { expect, test } from "vitest";
import type { Sheet } from "../types";
import { armament, entrantOf, type Fleet, refit, shipLine } from "./fleet";

const choices = [
  { kind: "phaser-1", word: "phaser-1", name: "Phaser-1", mounts: 1 },
  { kind: "hellbore", word: "hellbore", name: "Hellbore", mounts: 1 },
  { kind: "esg", word: "esg", name: "ESG", mounts: 2 },
  { kind: "plasma-g", word: "plasma-g", name: "Plasma-G", mounts: 2 },
];
const raider = {
  id: "raider",
  points: 150,
  systems: [{ kind: "phaser-1", name: "Phaser-1", boxes: 3 }],
  mounts: ["Nose", "Wing"].map((name) => ({ name, place: name, default: "phaser-1", choices })),
} as Sheet;
const scout: Sheet = { ...raider, id: "scout", points: 80, mounts: [] };
const fleet: Fleet = { sheets: [raider, scout], budget: 0 };

test("a ship that is not allowed gives way to one that the seat can afford", () => {
  expect(entrantOf(fleet, { id: "gone" }).sheet).toBe(raider);
  expect(entrantOf({ ...fleet, budget: 100 }, { id: "gone" }).sheet).toBe(scout);
  expect(entrantOf({ ...fleet, budget: 100 }, { id: "raider" }).sheet).toBe(raider);
});

test("among small craft every place gets the same fighter", () => {
  const fighter = { ...scout, id: "stinger-2", admission: { usual: 0 } } as Sheet;
  const craft: Fleet = { sheets: [{ ...scout, id: "shuttle" }, fighter], budget: 0 };
  expect([0, 1].map((place) => entrantOf(craft, {}, place).sheet)).toEqual([fighter, fighter]);
});

test("a line names the mounts only when they are refitted", () => {
  const refitted = entrantOf(fleet, { id: "raider", mounts: ["hellbore", "unknown"] });
  expect(shipLine("Red", entrantOf(fleet, {}), { seat: "Red" })).toBe("Red raider");
  expect(shipLine("Red", refitted, { start: "0113 B", seat: "Ann" })).toBe(
    "Red raider 0113 B with hellbore phaser-1 seat Ann",
  );
});

test("a refit takes the place of the mount's usual weapon", () => {
  const plain = (fit?: string[]) => armament(raider, fit).join();
  expect(plain()).toBe("3 × Phaser-1");
  expect(plain(["hellbore", "hellbore"])).toBe("2 × Hellbore,1 × Phaser-1");
});

test("a large weapon comes and goes with both of its mounts", () => {
  const mounts = ["1", "2", "3"].map((name) => ({
    name,
    place: "nose",
    default: "phaser-1",
    choices,
  }));
  const sheet = { ...raider, mounts } as Sheet;
  const after = (fit: string, index: number, word: string) =>
    refit({ sheet, mounts: fit.split(" ") }, index, word).join(" ");
  expect(after("phaser-1 phaser-1 hellbore", 0, "esg")).toBe("esg esg hellbore");
  expect(after("esg esg hellbore", 1, "hellbore")).toBe("phaser-1 hellbore hellbore");
  expect(after("esg esg hellbore", 2, "plasma-g")).toBe("phaser-1 plasma-g plasma-g");
  expect(armament(sheet, ["esg", "esg", "phaser-1"]).join()).toBe("1 × ESG,1 × Phaser-1");
});
