import type { BaseView, LogEntry, Session, Table } from "../shell/types";

/** A column and row, as in "0113". */
export type Hex = string;
/** "A" (up) to "F", clockwise. */
export type Facing = string;

export interface Moment {
  turn: number;
  impulse: number;
}

export interface Pose {
  hex: Hex;
  facing: Facing;
}

export interface Ship {
  type: string;
  seat: string;
  hex: Hex | null;
  facing: Facing;
  speed: number;
  reverse: boolean;
  tumbling: boolean;
  destroyed: boolean;
  shields: number[];
  internals: number;
  crew: number;
  footing: boolean;
  turn_mode: number;
  turn_count: number;
  debt: number;
  het_bonuses: number;
  breakdown: number;
  doubled: string[];
  boxes: Record<string, number>;
}

export interface Puck {
  hex: Hex | null;
  held_by: string | null;
  glide: { direction: Facing; speed: number; impulses_left: number } | null;
}

export interface Progress {
  taken_by: string | null;
  passed?: Record<string, boolean[]>;
  next?: number[];
  counts?: Record<string, number>;
}

export interface State extends Moment {
  over: boolean;
  scores: Record<string, number>;
  snow: Record<Hex, number>;
  points: (Moment & { event: string; seat: string })[];
  units: { puck: Puck; [name: string]: Ship | Puck };
  progress: Record<string, Progress>;
}

export type Gate = [top: Hex, bottom: Hex];

export interface RinkEvent {
  id: string;
  name: string;
  kind: "gates" | "nets" | "most";
  goal: string;
  gates?: Gate[];
  area?: Hex[] | null;
  least?: number;
  measure?: string;
}

export interface Rink {
  columns: number;
  rows: number;
  events: RinkEvent[];
}

export interface Sheet {
  id: string;
  name: string;
  blurb: string;
  shields: number[];
  crew: number;
  move_cost: string;
  turn_category: string;
  systems: { id: string; name: string; group: string; boxes: number }[];
  sourced: string;
  reconstructed: string;
}

export interface Options {
  turns: number;
  ice: boolean;
  storms: boolean;
  snowballs: string;
  spins: boolean;
  glide: number;
}

/** What only a ship's owner knows. */
export interface Secrets {
  reinforcement: number[];
  general: number;
  batteries: string;
  tractor_energy: string;
  hets: number;
  moves_left: number;
}

export interface View extends BaseView, State {
  standard: boolean;
  question: { name: string; unit: string; prompt: string; default: string } | null;
  options: Options;
  rink: Rink;
  sheets: Record<string, Sheet>;
  own: Record<string, Secrets>;
}

export interface Catalog {
  ships: Sheet[];
  rink: Rink;
  start: Pose & { puck: Hex };
  start_hexes: Hex[];
  options: Options;
  limits: { turns: number; glide: number; name: number };
  records_1998: Record<string, number>;
}

export interface Entry extends LogEntry, Moment {
  unit?: string;
  hex?: Hex;
  facing?: Facing;
  event?: string;
  amount?: number;
}

export type RinkTable = Table<View, Entry>;
export type RinkSession = Session<View, Entry>;
