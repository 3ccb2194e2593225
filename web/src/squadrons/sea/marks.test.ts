import { expect, test } from "vitest";
import type { Entry } from "../types";
import { marksOf } from "./marks";

const attack = { kind: "attack", ship: "Alder", target: "Oak" };
const evade = { kind: "react", card: "evade" };
const hit = (amount: number) => ({ kind: "hit", amount });

test.each<[string, Partial<Entry>[], string | undefined, number]>([
  ["plain hits add up", [attack, hit(2), attack, hit(3)], undefined, 5],
  ["a reaction goes with its own hits", [attack, hit(4), attack, evade, hit(1)], "Evades", 1],
  ["a later shot was not evaded", [attack, evade, { kind: "miss" }, attack, hit(6)], undefined, 6],
  ["a fire was not evaded", [attack, evade, hit(2), { kind: "burn", amount: 1 }], undefined, 1],
  ["a repair does no hits", [attack, hit(3), { kind: "repair", amount: 2 }], "Repaired", 0],
  ["a plunge follows its hits", [attack, hit(2), { kind: "plunge", dice: [40] }], "Plunge 40", 2],
])("%s", (_, entries, word, hits) => {
  const log = entries.map((entry) => ({ turn: 1, ship: "Oak", ...entry }) as Entry);
  const mark = marksOf(log, 1).get("Oak");
  expect([mark?.word, mark?.hits]).toEqual([word, hits]);
});
