/** Shows one more log entry on a table. It only animates: the server's next view replaces the result. */
import type { Entry, Progress, RinkTable, Seeker, Unit } from "./types";
import { CRAFT_HULL, hullLeft, motherOf, sheetOf, shipNamed } from "./view";

function changed(table: RinkTable, name: string, change: Partial<Unit>): Partial<RinkTable> {
  const unit = table.units[name];
  return unit ? { units: { ...table.units, [name]: { ...unit, ...change } as Unit } } : {};
}

function progressed(
  table: RinkTable,
  event: string,
  change: Partial<Progress>,
): Partial<RinkTable> {
  const progress = table.progress[event];
  return progress ? { progress: { ...table.progress, [event]: { ...progress, ...change } } } : {};
}

function gatePassed(table: RinkTable, { unit = "", event = "", gate }: Entry): Partial<RinkTable> {
  const passed = table.progress[event]?.passed;
  const ticks = passed?.[unit]?.map((ticked, index) => ticked || index === gate);
  return ticks ? progressed(table, event, { passed: { ...passed, [unit]: ticks } }) : {};
}

/** A seeker's kind, by the rule under which it is launched. */
const KINDS: Record<string, Seeker["kind"]> = {
  drones: "drone",
  plasma: "plasma",
  weasels: "weasel",
};

/** What the log does not tell of a seeker. It stands in until the next view. */
const UNTOLD = { title: "seeker", speed: 0, tumbling: false, warhead: 0, hit_points: 0 };

/** A launched craft is copied from the real table. If it has already left that, it is drawn as a plain shuttle. */
function launched(table: RinkTable, entry: Entry, ahead: RinkTable): Partial<RinkTable> {
  const { seeker = "", target = "", hex = "", facing = "A", rule } = entry;
  const craft = entry.kind === "craft-launch" && shipNamed(ahead, seeker);
  const unit: Unit = craft
    ? { ...craft, hex, facing, tumbling: false }
    : {
        ...UNTOLD,
        kind: KINDS[rule ?? ""] ?? "shuttle",
        owner: motherOf(seeker),
        target,
        hex,
        facing,
      };
  return { units: { ...table.units, [seeker]: unit }, sheets: ahead.sheets };
}

function craftHit(table: RinkTable, { unit = "", amount = 0 }: Entry): Partial<RinkTable> {
  const craft = shipNamed(table, unit);
  if (!craft) return {};
  const left = Math.max(0, hullLeft(craft) - amount);
  const boxes = { ...craft.boxes, [CRAFT_HULL]: left };
  return changed(table, unit, { boxes, ...(!left && { hex: null }) });
}

function boxLost(table: RinkTable, { unit = "", system, left = 0 }: Entry): Partial<RinkTable> {
  const ship = shipNamed(table, unit);
  const id = ship && sheetOf(table, ship)?.systems.find(({ name }) => name === system)?.id;
  if (!ship || !id) return {};
  return changed(table, unit, {
    boxes: { ...ship.boxes, [id]: left },
    internals: ship.internals + 1,
  });
}

function websAfter({ webs }: RinkTable, { kind, unit, hex = "" }: Entry, ahead: RinkTable) {
  const isMeant = ({ owner, hexes }: RinkTable["webs"][0]) => owner === unit && hexes[0] === hex;
  if (kind === "web-gone") return webs.filter((web) => !isMeant(web));
  if (kind === "web-hard") return webs.map((web) => (isMeant(web) ? { ...web, hard: true } : web));
  return [...webs, ...ahead.webs.filter(isMeant).map((web) => ({ ...web, hard: false }))];
}

function changesOf(table: RinkTable, entry: Entry, ahead: RinkTable): Partial<RinkTable> {
  const { turn, impulse, kind, unit = "", target = "", event = "" } = entry;
  const ship = shipNamed(table, unit);
  switch (kind) {
    case "place":
    case "move":
    case "displaced":
    case "spin": {
      const { hex, facing } = entry;
      return changed(table, unit, { ...(hex && { hex }), ...(facing && { facing }) });
    }
    case "speed":
      return changed(table, unit, { speed: Math.abs(entry.speed ?? 0) });
    case "tumble":
    case "tumble-end":
      return changed(table, unit, { tumbling: kind === "tumble" });
    case "destroyed":
      return changed(table, unit, { destroyed: true });
    case "point": {
      if (!ship) return {};
      const { seat } = ship;
      const worth = ahead.points[table.points.length]?.worth ?? 1;
      const scores = { ...table.scores, [seat]: (table.scores[seat] ?? 0) + worth };
      return {
        ...progressed(table, event, { taken_by: seat }),
        scores,
        points: [...table.points, { turn, impulse, event, seat, unit, assist: null, worth }],
      };
    }
    case "gate":
      return gatePassed(table, entry);
    case "grab":
      return changed(table, "puck", { held_by: unit });
    case "release":
    case "link-broken":
      return changed(table, "puck", { held_by: null });
    case "link":
      return { links: [...table.links, { holder: unit, target }] };
    case "let-go":
    case "unlink":
      return {
        links: table.links.filter((link) => link.holder !== unit || link.target !== target),
      };
    case "launch":
    case "craft-launch":
      return launched(table, entry, ahead);
    case "target": {
      const { hex = "", facing = "A" } = entry;
      return {
        units: { ...table.units, [unit]: { ...UNTOLD, kind, owner: "", target, hex, facing } },
      };
    }
    case "shield-dropped":
    case "shield-raised": {
      const { shield = 1 } = entry;
      const others = ship?.dropped.filter((other) => other !== shield) ?? [];
      return changed(table, unit, {
        dropped: kind === "shield-raised" ? others : [...others, shield],
      });
    }
    case "melt":
      return ahead.turn === turn ? { snow: ahead.snow } : {};
    case "cast":
    case "web-hard":
    case "web-gone":
      return { webs: websAfter(table, entry, ahead) };
    case "damage": {
      const { shield = 1, left = 0 } = entry;
      return ship ? changed(table, unit, { shields: ship.shields.with(shield - 1, left) }) : {};
    }
    case "internal":
      return boxLost(table, entry);
    case "craft-hit":
      return craftHit(table, entry);
    case "land":
    case "dragged":
    case "seeker-hit":
    case "seeker-gone":
      return changed(table, unit, { hex: null });
    default:
      return {};
  }
}

/** `ahead` is the table that play has really reached. It has what the log does not tell. */
export function advance(table: RinkTable, entry: Entry, ahead: RinkTable): RinkTable {
  const { turn, impulse } = entry;
  return { ...table, ...changesOf(table, entry, ahead), turn, impulse, log: [...table.log, entry] };
}

/** What belongs with the entry before it: more fire, a hit's boxes, and what a check does. */
function goesOn(entry: Entry, next?: Entry): boolean {
  if (entry.kind === "fire") return next?.kind === "fire";
  const sequels = ["internal", "link-broken", "away", "push", "tumble"];
  return !!next && sequels.includes(next.kind) && next.unit === entry.unit;
}

/** The entries that appear together: those of one impulse, up to a pause. */
export function nextBeat(pending: Entry[], pauses: (entry: Entry) => boolean): Entry[] {
  const beat: Entry[] = [];
  let paused = false;
  for (const [index, entry] of pending.entries()) {
    if (entry.impulse !== pending[0]?.impulse) break;
    beat.push(entry);
    paused ||= pauses(entry);
    if (paused && !goesOn(entry, pending[index + 1])) break;
  }
  return beat;
}
