import type { BaseView, LogEntry, Table } from "../net/types";
import type { Session } from "../table/session";
import type { Standing } from "./standing/standing";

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

/** An ESG's ring. */
export interface Field {
  radius: number;
  strength: number;
}

/** What a system tells of itself: a line of text, and whatever its drawing needs. */
export interface SystemState {
  name: string;
  text: string;
  fields?: Field[];
  /** How far a cloak has faded, from 1 to 5. */
  level?: number;
  exposed?: boolean;
  /** Of each bank of panels. */
  held?: number[];
  room?: number[];
  targets?: string[];
}

export interface Ship {
  type: string;
  /** Its key in the view's `sheets`. */
  sheet?: string;
  seat: string;
  /** The ship that launched it. */
  mother: string | null;
  craft: { top_speed: number; crippled: boolean } | null;
  /** Shields, numbered from 1. */
  dropped: number[];
  systems: Partial<Record<string, SystemState>>;
  hex: Hex | null;
  facing: Facing;
  speed: number;
  reverse: boolean;
  next_speed: number | null;
  tumbling: boolean;
  destroyed: boolean;
  in_play: boolean;
  /** Damage taken in this period of the tie-break. */
  bruises: number;
  shields: number[];
  internals: number;
  crew: number;
  footing: boolean;
  turn_mode: number;
  turn_count: number;
  debt: number;
  /** Why the ship will never get out of the snow at its present speed. */
  snowbound: string | null;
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

export interface Seeker {
  kind?: "drone" | "plasma" | "shuttle" | "weasel" | "target";
  title?: string;
  warhead?: number;
  owner: string;
  target: string;
  hex: Hex | null;
  facing: Facing;
}

export type Unit = Ship | Seeker | Puck;

export interface Progress {
  /** The ship that is ahead this turn. */
  leader?: string | null;
  taken_by: string | null;
  passed?: Record<string, boolean[]>;
  next?: number[];
  counts?: Record<string, number>;
}

export interface State extends Moment {
  over: boolean;
  scores: Record<string, number>;
  snow: Record<Hex, number>;
  webs: { owner: string; hexes: Hex[]; strength: number; hard: boolean }[];
  points: (Moment & { event: string; seat: string; worth: number; assist?: string | null })[];
  units: { puck: Puck; [name: string]: Unit };
  links: { holder: string; target: string }[];
  /** The seats still in the tie-break. */
  gloves: string[];
  winners: string[];
  progress: Record<string, Progress>;
}

export type Gate = [top: Hex, bottom: Hex];

export interface RinkEvent {
  id: string;
  name: string;
  kind: "gates" | "nets" | "most" | "targets";
  goal: string;
  rule?: string;
  /** What follows `event:` in a record. */
  line?: string;
  gates?: Gate[];
  ordered?: boolean;
  area?: Hex[] | null;
  bounds?: { shape: "below" | "within"; hexes: [Hex, Hex] };
  shortest_run?: number;
  least?: number;
  measure?: string;
}

export interface Rink {
  columns: number;
  rows: number;
  events: RinkEvent[];
}

export interface System {
  id: string;
  name: string;
  group: string;
  boxes: number;
  /** Of a weapon, with its arc in degrees from the bow. */
  kind?: string;
  arc?: [from: number, to: number][];
}

/** A place for a weapon that is chosen at set-up. */
export interface Mount {
  name: string;
  default: string;
  choices: { kind: string; name: string }[];
}

export interface Sheet {
  admission?: {
    fighters_only: boolean;
    needs_budget: boolean;
    empires: string[];
    usual: number | null;
  };
  id: string;
  key: string;
  /** Names its silhouette. */
  hull: string;
  empire: string;
  points: number;
  tournament: boolean;
  craft: { top_speed: number; crippled_at: number; hets: number } | null;
  /** What its cloak costs, or 0 if it has none. */
  cloak: number;
  mounts: Mount[];
  name: string;
  blurb: string;
  shields: number[];
  crew: number;
  move_cost: string;
  turn_category: string;
  systems: System[];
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
  tiebreak: string;
  periods: number;
  start_distance: number;
  reinforcement: number;
  craft_points: string;
  biathlon: boolean;
  events: string[];
  fighters_only: boolean;
  /** Each seat's points to spend. With 0, ships come from the tournament list. */
  budget: number;
  /** With none, all are allowed. */
  empires: string[];
  own_events: string[];
}

export interface Preset {
  id: string;
  name: string;
  blurb: string;
  options: Partial<Options>;
}

export interface Gun {
  system: string;
  load: string;
  ready: boolean;
  rounds: number | null;
}

/** What only a ship's owner knows. */
export interface Secrets {
  route?: { steps: string[]; steering: string[] };
  reinforcement: number[];
  general: number;
  batteries: string;
  tractor_energy: string;
  hets: number;
  moves_left: number;
  capacitor: string;
  guns: Gun[];
  systems: Ship["systems"];
  /** Its own seekers, as they really are. */
  seekers: Record<string, Seeker>;
  standing?: Standing;
  /** Why the route has paused. */
  woken?: string[];
}

export interface View extends BaseView, State {
  rules: number;
  standard: boolean;
  crowded: boolean;
  question: { name: string; unit: string; prompt: string; default: string } | null;
  options: Options;
  rink: Rink;
  sheets: Record<string, Sheet>;
  own: Record<string, Secrets>;
  plans: Record<string, { route?: string }>;
}

export interface Catalog {
  /** The version of the rules whose figures these are: the newest, unless another was asked for. */
  rules: number;
  ships: Sheet[];
  extra_ships: Sheet[];
  craft: Sheet[];
  own_ships: Sheet[];
  /** By kind of weapon. */
  arming: Record<string, { name: string; modes: { mode: string; label: string; about: string }[] }>;
  empires: string[];
  events: Pick<RinkEvent, "id" | "name" | "goal">[];
  extra_events: RinkEvent[];
  biathlon: RinkEvent;
  /** What an event of the kind `most` may count, as its line spells it. */
  measures: string[];
  presets: Preset[];
  files: { ship_file: string };
  rink: Rink;
  start: Pose & { puck: Hex };
  start_hexes: Hex[];
  options: Options;
  names: string[];
  bots: string[];
  limits: Record<
    | "turns"
    | "glide"
    | "name"
    | "ships"
    | "periods"
    | "start_distance"
    | "reinforcement"
    | "budget"
    | "ship_file",
    number
  >;
  records_1998: Record<string, number>;
}

export interface Entry extends LogEntry, Moment {
  unit?: string;
  target?: string;
  seeker?: string;
  weapon?: string;
  direction?: Facing;
  hex?: Hex;
  facing?: Facing;
  event?: string;
  amount?: number;
  shield?: number;
}

export type RinkTable = Table<View, Entry>;
export type RinkSession = Session<View, Entry>;
