import type { BaseView, LogEntry, Replay, Table } from "../net/types";
import type { Session } from "../table/session";

/** A posture, or the range that two of them make. */
export type Range = "close" | "medium" | "long";

export interface Warship {
  name: string;
  navy: string;
  era: string;
  type: string;
  guns: number;
  calibre: number;
  hits: number;
  points: number;
}

export interface Hull {
  seat: string;
  hits: number;
  hit_points: number;
  sunk: boolean;
  fires: string[];
  bridge: boolean;
  fired: boolean;
}

export interface Card {
  id: string;
  kind: string;
  calibre: number;
  hits: number;
  copies: number;
  title: string;
  text: string;
}

export interface Use {
  order: string;
  label: string;
  ship?: string | null;
  posture?: Range;
}

/** What a card in hand can do now, or why it can do nothing. */
export interface Advice {
  card: string;
  firers: string[];
  targets: string[];
  hits: number | null;
  uses: Use[];
  why_not: string | null;
}

export interface Attack {
  card: string;
  ship: string;
  target: string;
  critical: string | null;
  hits: number;
}

export interface Options {
  movement: boolean;
  criticals: boolean;
  dud_confusion: boolean;
  auto_reinforcements: boolean;
  tough_ships: boolean;
}

export interface State {
  turn: number;
  winners: string[];
  range: Range;
  postures: Record<string, Range>;
  long_turns: Record<string, number>;
  ships: Record<string, Hull>;
  player: string;
  action: string | null;
  smoke: string[];
  attack: Attack | null;
  /** Null in a replay's first turn, which no frame comes before. */
  deck: number | null;
  discards: number;
  hand_sizes: Record<string, number>;
}

export interface View extends BaseView, State {
  question: { name: string; prompt: string } | null;
  options: Options;
  turns_to_break_off: number;
  squadrons: Record<string, { line: string[]; reserve: string[] }>;
  fleet: Record<string, Warship>;
  cards: Record<string, Card>;
  hand: Advice[];
}

export interface Entry extends LogEntry {
  seat?: string;
  ship?: string | null;
  target?: string;
  card?: string;
  critical?: string | null;
  amount?: number;
  posture?: Range;
  range?: Range;
}

export interface Navy {
  name: string;
  era: string;
  line: Warship[];
  reserve: Warship[];
  points: number;
}

export type Files = Partial<Record<"ships_csv" | "deck_csv", string>>;

export interface Catalog {
  squadrons: Navy[];
  cards: Card[];
  seats: string[];
  /** The strongest comes last. */
  bots: string[];
  options: { movement: Options; plain: Options };
  files: Required<Files>;
  limits: { name: number };
}

export type SeaTable = Table<View, Entry>;
export type SeaSession = Session<View, Entry>;
export type SeaReplay = Replay<View, State, Entry>;
