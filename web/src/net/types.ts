import type { ComponentChildren } from "preact";
import type { Lesson } from "../lessons/types";
import type { Gathering, OnlineFacts } from "../online/types";

export interface LogEntry {
  id: number;
  turn: number;
  kind: string;
  text: string;
  rule: string | null;
  dice: number[];
}

export interface Summary {
  title: string;
  tallies: Record<string, number>;
}

/** What every game's view holds. */
export interface BaseView {
  game: string;
  seat: string | null;
  seats: string[];
  over: boolean;
  waiting: string[];
  resigned: string[];
  scores: Record<string, number>;
  summary: Summary;
}

export interface TableFacts extends OnlineFacts {
  legal: string[];
  decision: number;
  epoch: number;
  can_undo: boolean;
  practice: boolean;
  ranked: boolean;
  /** For a try at the daily challenge, its date, and whether its replay is still closed. */
  daily?: string;
  sealed?: boolean;
  lesson?: Lesson;
  /** The seats that have had a hint. */
  hinted: string[];
  /** The seats that this browser acts for. */
  my_seats: string[];
  /** Each bot's name, by its seat. */
  bots: Record<string, string>;
  seed_hash: string;
  /** The players' own randomness, once the game is over. */
  contributions: string[] | null;
}

/** A seat's view of a stored game, with the whole of its log. */
export type Table<V = BaseView, E = LogEntry> = V & TableFacts & { log: E[] };

export interface TableListing extends Gathering {
  my_seats: string[];
  your_move: boolean;
  game: string;
  updated: string;
  over: boolean;
  ranked: boolean;
  hinted: string[];
  turn: number;
  scores: Record<string, number>;
  summary: Summary;
}

export interface Replay<V = BaseView, F = unknown, E = LogEntry> {
  view: V;
  frames: F[];
  log: E[];
}

export type Bests = Record<string, { score: number; table: string }>;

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

/** What a game gives the shell. A game narrows the screens' arguments to its own view. */
export interface GameModule {
  title: string;
  pitch: string;
  credit: string;
  /** The home page's button, if not "New game". */
  invitation?: string;
  cover(): ComponentChildren;
  /** With `friend`, it starts with one seat for the player and one to invite. */
  setup(friend: boolean): ComponentChildren;
  play(session: Session): ComponentChildren;
  replay(replay: Replay): ComponentChildren;
  /** Whether an entry is too small to be read aloud among many others. */
  isDetail?(entry: LogEntry, table: Table): boolean;
  /** The table as it looked before log id `until`, worked out from a replay's frames. */
  rewind(table: Table, frames: unknown[], until: number): Table | undefined;
}
