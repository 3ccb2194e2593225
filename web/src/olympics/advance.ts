/** Shows one more log entry on a table. This is only for the eye: the next view replaces it. */
import type { Entry, RinkTable, Unit } from "./types";
import { shipNamed } from "./view";

function changed(table: RinkTable, name: string, change: Partial<Unit>): Partial<RinkTable> {
  const unit = table.units[name];
  return unit ? { units: { ...table.units, [name]: { ...unit, ...change } as Unit } } : {};
}

function gatePassed(table: RinkTable, { unit = "", event = "", hex }: Entry): Partial<RinkTable> {
  const progress = table.progress[event];
  if (!progress?.passed) return {};
  const gates = table.rink.events.find(({ id }) => id === event)?.gates ?? [];
  const column = (hex ?? table.units[unit]?.hex)?.slice(0, 2);
  const before = progress.passed[unit];
  const passed = gates.map(([top], index) => before?.[index] || top.slice(0, 2) === column);
  const after = { ...progress, passed: { ...progress.passed, [unit]: passed } };
  return { progress: { ...table.progress, [event]: after } };
}

function changesOf(table: RinkTable, entry: Entry): Partial<RinkTable> {
  const { turn, impulse, kind, unit = "", target = "", seeker = "", event = "" } = entry;
  const ship = shipNamed(table, unit);
  switch (kind) {
    case "place":
    case "move":
    case "spin": {
      const { hex, facing } = entry;
      return changed(table, unit, { ...(hex && { hex }), ...(facing && { facing }) });
    }
    case "tumble":
    case "tumble-end":
      return changed(table, unit, { tumbling: kind === "tumble" });
    case "destroyed":
      return changed(table, unit, { destroyed: true });
    case "point": {
      if (!ship) return {};
      const { seat } = ship;
      const scores = { ...table.scores, [seat]: (table.scores[seat] ?? 0) + 1 };
      return { scores, points: [...table.points, { turn, impulse, event, seat }] };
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
    case "launch": {
      if (!ship) return {};
      const launched = { owner: unit, target, hex: ship.hex, facing: ship.facing };
      return { units: { ...table.units, [seeker]: launched } };
    }
    case "seeker-hit":
    case "seeker-gone":
      return changed(table, unit, { hex: null });
    default:
      return {};
  }
}

export function advance(table: RinkTable, entry: Entry): RinkTable {
  const { turn, impulse } = entry;
  return { ...table, ...changesOf(table, entry), turn, impulse, log: [...table.log, entry] };
}

/** The entries that appear together: those of one impulse, up to a pause. All fire is one beat. */
export function nextBeat(pending: Entry[], pauses: (entry: Entry) => boolean): Entry[] {
  const beat: Entry[] = [];
  for (const [index, entry] of pending.entries()) {
    if (entry.impulse !== pending[0]?.impulse) break;
    beat.push(entry);
    if (pauses(entry) && !(entry.kind === "fire" && pending[index + 1]?.kind === "fire")) break;
  }
  return beat;
}
