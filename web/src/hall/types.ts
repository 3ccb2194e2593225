import type { HallGame } from "../net/schema";

export type {
  DailyTry as Try,
  DayListing,
  DayView as Day,
  HallBest as Best,
  HallEntry as Entry,
  HallOverview as Overview,
  HallPoint as Point,
  HallSeat,
  Rating,
  Records1998,
} from "../net/schema";

export type Source = HallGame["source"];
export type Mode = HallGame["mode"];

/** Games that may be compared with one another. */
export interface Wing {
  game: string;
  source: Source;
  mode: Mode;
  /** Their version of the rules. Without one, the server takes the newest that has entries. */
  rules?: number;
}
