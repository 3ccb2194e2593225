import type { Summary } from "../net/types";

export interface Me {
  name: string | null;
  /** The server is for this computer alone, so nobody else can come. */
  local: boolean;
  /** The ids of the tables that wait for this player. */
  your_move: string[];
}

export type TimeControl = { seconds: number; increment: number } | { days: number };

/** What the maker of an online table chose. */
export interface Terms {
  clock: TimeControl | null;
  absent: "resign" | "bot";
  listed: boolean;
}

export type Vacancy = "invite" | "open";

export interface Occupant {
  name: string | null;
  bot: string | null;
  vacant: Vacancy | null;
  ready?: boolean;
  left?: "left" | "time" | "silence" | null;
}

/** What both a list's row and a view say of a table's people. */
export interface Gathering {
  id: string;
  status: "gathering" | "playing" | "over" | "cancelled";
  players: Record<string, Occupant>;
  online: Terms | null;
}

export interface LobbyRow extends Gathering {
  game: string;
  title: Summary["title"];
  turn: number;
}

export type Fate = "called_off" | "bot" | "win" | "resign";

export interface ListedOutcome {
  places: Record<string, number>;
  winners: string[];
  called_off: boolean;
}

export interface Outcome extends ListedOutcome {
  gone: Record<string, "resigned" | "left" | "time" | "silence">;
  verdict: string;
  reasons: string[];
}

export interface RematchOffer {
  state: "offered" | "started" | "withdrawn" | "declined";
  seat: string | null;
}

export interface OnlineFacts extends Gathering {
  outcome: Outcome | null;
  former_seats: string[];
  on_leaving: Record<string, Fate>;
  takeback_refused: { seat: string; by: string } | null;
  rematch_offer: RematchOffer | null;
  rematch_of: string | null;
  your_move: boolean;
  is_maker: boolean;
  clock: { left: Record<string, number>; running: string[] } | null;
  can_claim: string[];
  takeback: { number: number; seat: string; waiting: string[] } | null;
  can_ask_takeback: boolean;
  can_hint: boolean;
  /** Grows when the chat changes. */
  chat: number;
  /** The first log id that the seat has not looked at, on any device. */
  seen: number;
  rematch: string | null;
}

export interface ChatMessage {
  number: number;
  seat: string;
  name: string | null;
  text: string;
  created: string;
}
