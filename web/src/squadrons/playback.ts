import { useLayoutEffect, useState } from "preact/hooks";
import { prefersStillness } from "../shell/theme";
import type { Entry, Hull, SeaTable } from "./types";
import { publicLog } from "./view";

/** How long each kind of entry holds the screen, in milliseconds. Any other passes at once. */
const BEATS: Record<string, number> = {
  attack: 650,
  react: 900,
  hit: 650,
  miss: 600,
  burn: 650,
  critical: 750,
  plunge: 1400,
  sunk: 1100,
  move: 1100,
  counter: 1100,
  repair: 650,
  extinguish: 650,
  reinforce: 750,
  discard: 750,
  pass: 500,
  "break-off": 900,
};

function afterwards(hull: Hull, { kind, amount = 0, card }: Entry): Partial<Hull> {
  if (kind === "attack") return { fired: true };
  if (kind === "hit" || kind === "burn") return { hits: hull.hits + amount };
  if (kind === "repair") return { hits: hull.hits - amount };
  if (kind === "extinguish") return { fires: hull.fires.slice(1) };
  if (kind === "sunk") return { sunk: true, fires: [], bridge: false };
  if (kind !== "critical") return {};
  return card === "bridge" ? { bridge: true } : { fires: [...hull.fires, ""] };
}

/** Shows one more entry on the way to `final`. This is only for the eye: `final` replaces it. */
export function advance(table: SeaTable, entry: Entry, final: SeaTable): SeaTable {
  const { kind, seat = "", card = "", target = "", critical = null, amount = 0 } = entry;
  const ship = entry.ship ?? "";
  const next = { ...table, turn: entry.turn, log: [...table.log, entry], attack: null } as SeaTable;
  const joining = final.ships[ship];
  const hull = table.ships[ship] ?? (joining && { ...joining, hits: 0, sunk: false, fires: [] });
  if (hull) next.ships = { ...table.ships, [ship]: { ...hull, ...afterwards(hull, entry) } };
  if (kind === "attack") next.attack = { card, ship, target, critical, hits: amount };
  if (kind === "react" && card === "smoke") next.smoke = [...table.smoke, seat];
  if (entry.posture && entry.range) {
    next.postures = { ...table.postures, [seat]: entry.posture };
    next.range = entry.range;
  }
  if (kind === "turn") {
    const rested = Object.entries(table.ships).map(([name, old]) => [
      name,
      { ...old, fired: false },
    ]);
    return { ...next, player: seat, smoke: [], ships: Object.fromEntries(rested) };
  }
  return next;
}

/** Trails the real table, so that each shot is seen to be fired and to land. */
export function usePlayback(table: SeaTable) {
  const [trail, setTrail] = useState<{ shown: SeaTable; told?: Entry; until: number }>({
    shown: table,
    until: 0,
  });
  const entry = publicLog(table.log)[publicLog(trail.shown.log).length];
  const playing = !prefersStillness() && (entry !== undefined || trail.until > 0);
  useLayoutEffect(() => {
    if (!playing) return trail.shown === table ? undefined : setTrail({ shown: table, until: 0 });
    const step = () => {
      if (!entry) return setTrail({ shown: table, until: 0 });
      const beat = BEATS[entry.kind] ?? 0;
      const shown = advance(trail.shown, entry, table);
      setTrail({ shown, told: beat ? entry : trail.told, until: performance.now() + beat });
    };
    const timer = setTimeout(step, trail.until - performance.now());
    return () => clearTimeout(timer);
  }, [playing, table, trail, entry]);
  return {
    shown: playing ? trail.shown : table,
    playing,
    /** The entry that holds the screen. */
    told: playing ? trail.told : undefined,
    skip: () => setTrail({ shown: table, until: 0 }),
  };
}
