export type Source = "ranked" | "daily" | "uploaded";
export type Mode = "solitaire" | "contact";

/** Games that may be compared with one another. */
export interface Wing {
  game: string;
  source: Source;
  mode: Mode;
}

export interface HallSeat {
  seat: string;
  name: string | null;
  ship: string;
  ship_name: string;
  score: number;
  place: number;
  mine?: true;
}

export interface Point {
  turn: number;
  impulse: number;
  event: string;
  seat: string;
}

export interface Entry {
  id: string;
  rank: number;
  score: number;
  /** Which of `seats` made the score. */
  position: number;
  source: Source;
  finished: string;
  entered_by: string | null;
  seats: HallSeat[];
  points: Point[];
}

export interface Best extends Pick<HallSeat, "seat" | "name" | "ship" | "ship_name" | "score"> {
  event: string;
}

export interface Records1998 {
  scores: Record<string, number>;
  ship: string;
  all_around: string;
  credit: string;
  note: string;
}

export interface Overview {
  events: { id: string; name: string }[];
  bests: Best[];
  records_1998: Records1998 | null;
}

export interface Rating {
  rank: number;
  name: string | null;
  mine: boolean;
  rating: number;
  provisional: boolean;
  games: number;
  wins: number;
}

export interface DayListing {
  day: string;
  ship: string;
  ship_name: string;
  par: number | null;
  best: number | null;
  players: number;
}

export interface Try {
  /** Null if the operator has removed it. */
  table: string | null;
  /** Null unless it was finished in time. */
  score: number | null;
  rank: number | null;
  share: string | null;
}

export interface Day extends DayListing {
  today: boolean;
  seconds_left: number;
  storm_seed: string | null;
  mine: Try | null;
  standings: { rank: number; name: string | null; mine: boolean; score: number; table?: string }[];
  more: boolean;
}
