import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { prefersStillness } from "../ui/theme";
import type { Entry, Hull, Range, SeaReplay, SeaTable, State, View } from "./types";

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

const UNHARMED = { hits: 0, sunk: false, fires: [], bridge: false, fired: false };

function afterwards(hull: Hull, { kind, amount = 0, card }: Entry): Partial<Hull> {
  if (kind === "attack") return { fired: true };
  if (kind === "hit" || kind === "burn") return { hits: hull.hits + amount };
  if (kind === "repair") return { hits: hull.hits - amount };
  if (kind === "extinguish") return { fires: hull.fires.slice(1) };
  if (kind === "sunk") return { sunk: true, fires: [], bridge: false };
  if (kind !== "critical") return {};
  return card === "bridge" ? { bridge: true } : { fires: [...hull.fires, ""] };
}

/** Shows one more entry on the way to `final`. This is only for the eye: a real view replaces it. */
function advance(view: View, entry: Entry, final: View): View {
  const { kind, seat = "", card = "", target = "", critical = null, amount = 0 } = entry;
  const ship = entry.ship ?? "";
  const next: View = { ...view, turn: entry.turn, attack: null };
  const joining = final.ships[ship];
  const hull = view.ships[ship] ?? (joining && { ...joining, ...UNHARMED });
  if (hull) next.ships = { ...view.ships, [ship]: { ...hull, ...afterwards(hull, entry) } };
  if (kind === "attack") next.attack = { card, ship, target, critical, hits: amount };
  if (kind === "react" && card === "smoke") next.smoke = [...view.smoke, seat];
  if (entry.posture && entry.range) {
    next.postures = { ...view.postures, [seat]: entry.posture };
    next.range = entry.range;
  }
  if (kind === "turn") {
    const rested = Object.entries(view.ships).map(([name, old]) => [
      name,
      { ...old, fired: false },
    ]);
    return { ...next, player: seat, smoke: [], ships: Object.fromEntries(rested) };
  }
  return next;
}

/** The entries that everyone sees. Their places are the same whoever has the screen. */
function publicLog(log: Entry[]): Entry[] {
  return log.filter((entry) => entry.kind !== "drawn");
}

/** A view, with the public log up to then and the entry that holds the screen. */
export interface Moment {
  view: View;
  log: Entry[];
  told?: Entry;
}

function settled(view: View, log: Entry[]): Moment {
  return { view, log: publicLog(log) };
}

function step({ view, log, told }: Moment, entry: Entry, final: View): Moment {
  return {
    view: advance(view, entry, final),
    log: [...log, entry],
    told: BEATS[entry.kind] ? entry : told,
  };
}

/** The position before the first turn, for which a replay has no frame. */
function opening(final: View, first: State, log: Entry[]): View {
  const bySeat = <T>(value: T) => Object.fromEntries(final.seats.map((seat) => [seat, value]));
  const scores = final.battle?.head_starts ?? bySeat(0);
  const joinsLater = (name: string) =>
    log.some(({ kind, ship, turn }) => kind === "reinforce" && ship === name && turn > 0);
  const ships = Object.entries(first.ships).filter(([name]) => !joinsLater(name));
  return {
    ...final,
    ...first,
    ...{ turn: 0, over: false, winners: [], scores, deck: null, smoke: [], attack: null },
    ...{ range: "medium", postures: bySeat<Range>("medium"), long_turns: bySeat(0) },
    ships: Object.fromEntries(ships.map(([name, hull]) => [name, { ...hull, ...UNHARMED }])),
  };
}

/** A replay shot by shot. Each turn sets out from the frame that the last one left. */
export function momentsOf({ view: final, frames, log }: SeaReplay): Moment[] {
  const moments: Moment[] = [];
  for (const frame of frames[0] ? [opening(final, frames[0], log), ...frames] : []) {
    let moment = settled(
      { ...final, ...frame },
      log.filter(({ turn }) => turn <= frame.turn),
    );
    if (frame.turn === 0) moments.push(moment);
    for (const entry of publicLog(log).filter(({ turn }) => turn === frame.turn + 1)) {
      moment = step(moment, entry, final);
      if (moment.told === entry) moments.push(moment);
    }
  }
  return [...moments, settled(final, log)];
}

/** The table as it looked before log id `until`. */
export function rewind(table: SeaTable, frames: State[], until: number): SeaTable {
  const turn = table.log[until]?.turn ?? 0;
  const frame = frames.findLast((state) => state.turn < turn) ?? opening(table, table, table.log);
  const log = table.log.slice(0, until);
  const since = publicLog(log).filter((entry) => entry.turn > frame.turn);
  const start: View = { ...table, ...frame };
  return { ...table, ...since.reduce((view, entry) => advance(view, entry, table), start), log };
}

/** Each moment's name in a link: its turn, and its place in that turn. */
export function namesOf(moments: Moment[]): string[] {
  const turns = moments.map(({ view }) => view.turn);
  return turns.map((turn, index) => `${turn}.${index - turns.indexOf(turn)}`);
}

/** Trails the real table, so that each shot is seen to be fired and to land. */
export function usePlayback(table: SeaTable, earlier = table) {
  const present = useMemo(() => ({ ...settled(table, table.log), until: 0 }), [table]);
  const [trail, setTrail] = useState<typeof present>(() => ({
    ...settled(earlier, earlier.log),
    until: 0,
  }));
  const entry = present.log[trail.log.length];
  const playing = !prefersStillness() && (entry !== undefined || trail.until > 0);
  useLayoutEffect(() => {
    if (!playing) return setTrail(present);
    const goOn = () => {
      if (!entry) return setTrail(present);
      setTrail({
        ...step(trail, entry, present.view),
        until: performance.now() + (BEATS[entry.kind] ?? 0),
      });
    };
    const timer = setTimeout(goOn, trail.until - performance.now());
    return () => clearTimeout(timer);
  }, [playing, present, trail, entry]);
  return { shown: playing ? trail : present, playing, skip: () => setTrail(present) };
}
