/** What the games share of the server's types, which `make types` writes into schema.d.ts. */
import type * as server from "./schema";

export type { BaseEntry as LogEntry, BaseView, Summary, TableListing } from "./schema";

/** A seat's view of a stored game, with the whole of its log. */
export type Table<V = server.BaseView, E = server.BaseEntry> = V & TableFacts & { log: E[] };

export interface Replay<V = server.BaseView, F = unknown, E = server.BaseEntry> extends Omit<
  server.Replay,
  "view" | "frames" | "log"
> {
  view: V;
  frames: F[];
  log: E[];
}

export type TableFacts = Omit<server.TableFields, "log">;
export type Bests = server.Bests["bests"];
