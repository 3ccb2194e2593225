/** A rink as the server describes it, and the requests that do so. */
import type { Hex, Options, Rink, RinkEvent } from "../olympics/types";
import { json } from "../net/http";

/** Those at their defaults are left out. A file may bring others, which are passed on as they are. */
export type RinkOptions = Partial<Options> & { snow?: Hex[] };

export interface Warning {
  event: string | null;
  kind: "impossible" | "never-won" | "no-effort" | "no-events";
  text: string;
}

export interface Design {
  options: RinkOptions;
  /** The rink file, in its one spelling. */
  text: string;
  rink: Rink;
  /** Strength by hex. */
  snow: Record<Hex, number>;
  /** The ship that tries it. */
  ship: string;
  warnings: Warning[];
}

export const readRink = (text: string) => json<Design>("rinks/read", { text });

export const writeRink = (options: RinkOptions, signal?: AbortSignal) =>
  json<Design>("rinks/write", { options }, signal);

/** The player's own events, which the server lists after the built-in ones. */
export function ownEvents({ rink, options }: Design): RinkEvent[] {
  return rink.events.slice(rink.events.length - (options.own_events?.length ?? 0));
}
