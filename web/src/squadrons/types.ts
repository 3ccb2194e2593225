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
  sinks: string[];
  criticals: string[];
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

export interface Edition {
  name: string;
  title: string;
  about: string;
  hand_limit: number;
}

export interface NamedBattle {
  id: string;
  title: string;
  year: number;
  story: string;
  head_starts: Record<string, number>;
}

export interface Broadside {
  attacks: number;
  hits: number;
  plunges: number;
}

export interface Forecast {
  broadsides: Record<string, Broadside>;
  moves: Record<string, { range: Range; counters: Record<string, Range> }>;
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
  edition: Edition;
  drawing_rule: string;
  battle: NamedBattle | null;
  played: Record<string, number>;
  unseen: Record<string, number>;
  forecast: Forecast | null;
  attack_sinks: boolean;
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
  character: string;
  line: Warship[];
  reserve: Warship[];
  points: number;
}

export type Files = Partial<Record<"ships_csv" | "deck_csv", string>>;

export interface EditionListing extends Edition {
  drawing_rules: { movement: string; plain: string };
  squadrons: Navy[];
  files: Required<Files>;
}

export interface BattleListing extends NamedBattle {
  squadrons: Navy[];
}

export interface Catalog {
  editions: EditionListing[];
  battles: BattleListing[];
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
