/** The options as the set-up page holds them, and as a new table takes them. */
import { capitalize } from "../../shell/words";
import type { Catalog, Gate, Hex, Options, Preset, Rink, RinkEvent } from "../types";

export interface Settings extends Options {
  practice: boolean;
  name: string;
}

export function optionsOf(catalog: Catalog, preset?: Preset): Options {
  return { ...catalog.options, ...preset?.options };
}

export function isSetTo(settings: Options, options: Options): boolean {
  const keys = Object.keys(options) as (keyof Options)[];
  return keys.every((key) => JSON.stringify(settings[key]) === JSON.stringify(options[key]));
}

/** `list` with `item` put in or taken out, in the order of `all`. */
export function toggled(all: string[], list: string[], item: string): string[] {
  return all.filter((each) => list.includes(each) !== (each === item));
}

function ownEvents({ own_events }: Options): string[] {
  return own_events.map((line) => line.trim()).filter(Boolean);
}

/** What to ask the server for. A lone player has no use for the options that part rivals. */
export function requestOf(settings: Settings, rivals: boolean): object {
  const unused = rivals
    ? {}
    : { tiebreak: undefined, periods: undefined, start_distance: undefined };
  return { ...settings, ...unused, name: undefined, own_events: ownEvents(settings) };
}

export const BIATHLON: RinkEvent = {
  id: "biathlon",
  name: "Biathlon",
  kind: "targets",
  goal: "Shoot down the target that crosses the rink each turn.",
};

const GATED = /^(\S+)\s+(gates|nets)\s/i;
const POLES = /\b(\d{4})\s?[-–—]\s?(\d{4})\b/g;

/** The poles that a line names, drawn as it is typed. The server judges it when the game starts. */
function sketch(line: string, { columns, rows }: Rink): RinkEvent {
  const [id = ""] = line.split(/\s/);
  const name = capitalize(id.replaceAll("-", " "));
  const kind = GATED.exec(line)?.[2]?.toLowerCase();
  if (kind !== "gates" && kind !== "nets") return { id, name, kind: "most", goal: line };
  const isOnIce = (hex: Hex) => {
    const [column, row] = [Number(hex.slice(0, 2)), Number(hex.slice(2))];
    return column >= 1 && column <= columns && row >= 1 && row <= rows;
  };
  const gates = [...line.matchAll(POLES)]
    .map(([, one = "", other = ""]): Gate => (one < other ? [one, other] : [other, one]))
    .filter((gate) => gate.every(isOnIce));
  return { id, name, kind, goal: line, gates };
}

/** The rink with the events that are chosen. */
export function rinkFor({ rink }: Catalog, options: Options): Rink {
  return {
    ...rink,
    events: [
      ...rink.events.filter(({ id }) => options.events.includes(id)),
      ...(options.biathlon ? [BIATHLON] : []),
      ...ownEvents(options).map((line) => sketch(line, rink)),
    ],
  };
}
