import type { Warship } from "../types";

/** What a drawing of a ship needs. It suggests the ship's figures, and is no portrait. */
export interface Design {
  length: number;
  /** The height of the deck and the scale of all that stands on it, about 1. */
  bulk: number;
  /** A ram bow, tripod masts and thin funnels. */
  old: boolean;
  tower: "tripod" | "pagoda" | "block" | "spire";
  funnels: number;
  /** The barrels of each turret, from the ends of the ship inward. */
  fore: number[];
  aft: number[];
  barrel: number;
}

const LENGTHS: Record<string, number> = { BB: 140, BC: 156, AC: 122, CA: 134, CL: 120, DD: 98 };
const TOWERS: Record<string, Design["tower"]> = { Japan: "pagoda", UK: "block", France: "block" };
const MOST_TURRETS = 6;

function turretsOf({ guns, navy }: Warship, old: boolean): number[] {
  const usual = guns % 3 === 0 && guns > 6 && !(old && guns === 12) ? 3 : guns > 2 ? 2 : 1;
  const size =
    navy === "France" && guns === 8 ? 4 : Math.max(usual, Math.ceil(guns / MOST_TURRETS));
  const turrets = Math.ceil(guns / size);
  return Array.from({ length: turrets }, (_, index) => Math.min(size, guns - index * size));
}

export function designOf(ship: Warship): Design {
  const old = /^WW(I|1)$/i.test(ship.era) || ship.type === "AC";
  const size = Math.min(ship.hits, 19) * 0.65;
  const capital = ship.type.startsWith("B");
  const turrets = turretsOf(ship, old);
  const forward =
    ship.navy === "France" && turrets.length === 2 ? 2 : Math.ceil(turrets.length / 2);
  return {
    length: (LENGTHS[ship.type] ?? 140) + size * (old ? 3 : 4),
    bulk: (capital ? 0.82 : 0.68) + size * 0.028,
    old,
    tower: old ? "tripod" : (TOWERS[ship.navy] ?? "spire"),
    funnels: old
      ? ({ AC: 4, BC: 3 }[ship.type] ?? 2)
      : capital && ship.guns === 8 && size > 6
        ? 1
        : 2,
    fore: turrets.slice(0, forward),
    aft: turrets.slice(forward),
    barrel: 4 + Math.min(ship.calibre, 20) * 0.55,
  };
}
