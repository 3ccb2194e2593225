// eslint-disable-next-line no-restricted-imports -- these are the server's types too
import type { Lesson } from "../lessons/types";
// eslint-disable-next-line no-restricted-imports -- these are the server's types too
import type { Gathering, ListedOutcome, OnlineFacts, Outcome } from "../online/types";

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
  practice: boolean;
  designed: boolean;
  outcome: ListedOutcome | null;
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
  /** The seats that had hints. */
  hinted?: string[];
  outcome?: Outcome | null;
  log: E[];
}

export type Bests = Record<string, { score: number; table: string }>;
