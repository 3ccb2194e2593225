/** A rink as the server describes it, and the requests that do so. */
import type { Hex, Options, RinkEvent } from "../olympics/types";
import { json } from "../net/http";
import type { RinkDesign, RinkWarning } from "../net/schema";

/** Those at their defaults are left out. A file may bring others, which are passed on as they are. */
export type RinkOptions = Partial<Options> & { snow?: Hex[] };

export type Warning = RinkWarning;
export type Design = Omit<RinkDesign, "options"> & { options: RinkOptions };

export const readRink = (text: string) => json<Design>("rinks/read", { text });

export const writeRink = (options: RinkOptions, signal?: AbortSignal) =>
  json<Design>("rinks/write", { options }, signal);

/** The player's own events, which the server lists after the built-in ones. */
export function ownEvents({ rink, options }: Design): RinkEvent[] {
  return rink.events.slice(rink.events.length - (options.own_events?.length ?? 0));
}
