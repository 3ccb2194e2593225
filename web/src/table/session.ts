import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { BaseView, LogEntry, Table } from "../net/types";

/** A table as the page holds it, and what the player can do there. */
export interface Session<V = BaseView, E = LogEntry> {
  table: Table<V, E>;
  /** The table as the player last saw it, while there is something since then to replay. */
  earlier?: Table<V, E>;
  /** The log ids, from one up to the other, that came while the player was away. */
  missed?: { from: number; to: number };
  /** When the table came, by `Date.now()`. */
  heard: number;
  /** The moment that the address names. */
  moment?: string;
  /** The chat message being typed. */
  draft: { text: string; key: string };
  /** An order or an undo is on its way. */
  busy: boolean;
  offline: boolean;
  /** Why the last order failed. */
  refusal: string | null;
  send(order: string): void;
  undo(): void;
  /** At a shared screen, shows this seat's view, or with null a spectator's. */
  sit(seat: string | null): void;
  /** Calls a route such as `resign`, for the seat on screen unless another is given. */
  command(route: string, body?: object, seat?: string): Promise<void>;
}

/** The table that the page is at, for the parts that every game's screen shares. */
export const Sitting = createContext<Session | null>(null);

export const useSitting = () => useContext(Sitting);
