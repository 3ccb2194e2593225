/** The options as the set-up page holds them, and as a new table takes them. */
import type { Catalog, Options, Preset, RinkEvent } from "../types";

export interface Settings extends Options {
  rules: number;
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
  return all.filter((other) => list.includes(other) !== (other === item));
}

export function ownLines({ own_events }: Options): string[] {
  return own_events.map((line) => line.trim()).filter(Boolean);
}

/** What to ask the server for. A solo game leaves out the tie-break and the distance between starts. */
export function requestOf(settings: Settings, rivals: boolean): object {
  const unused = rivals
    ? {}
    : { tiebreak: undefined, periods: undefined, start_distance: undefined };
  return { ...settings, ...unused, name: undefined, own_events: ownLines(settings) };
}

/** Those that the option `events` may name: the scenario's, then ours. */
export function builtInEvents({ rink, extra_events }: Catalog): (RinkEvent & { label: string })[] {
  return [
    ...rink.events.map((event) => ({ ...event, label: event.name })),
    ...extra_events.map((event) => ({ ...event, label: `${event.name} (ours)` })),
  ];
}
