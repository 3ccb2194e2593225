import { expect, test } from "vitest";
import { oneTo } from "../../ui/words";
import type { Warship } from "../types";
import { designOf } from "./design";

test("any ship that a file can hold shows all her guns, on turrets that fit her deck", () => {
  for (const [navy, era] of [
    ["France", "WWII"],
    ["UK", "WWI"],
    ["Other", ""],
  ]) {
    for (const guns of oneTo(24)) {
      const { fore, aft } = designOf({
        navy,
        era,
        guns,
        type: "BB",
        hits: 999,
        calibre: 30,
      } as Warship);
      expect([...fore, ...aft].reduce((sum, barrels) => sum + barrels)).toBe(guns);
      expect(Math.max(fore.length, aft.length)).toBeLessThanOrEqual(3);
    }
  }
});
