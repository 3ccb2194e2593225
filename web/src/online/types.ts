import type { ListedOccupant, LobbyRow, PublicTerms, TableFields } from "../net/schema";

export type {
  ListedOutcome,
  OutcomeView as Outcome,
  RematchOffer,
  ChatMessage,
  ListedOccupant as Occupant,
  LobbyRow,
  Me,
  PublicTerms as Terms,
} from "../net/schema";

export type TimeControl = NonNullable<PublicTerms["clock"]>;
export type Fate = TableFields["on_leaving"][string];
export type Vacancy = NonNullable<ListedOccupant["vacant"]>;

/** What both a list's row and a view say of a table's people. */
export type Gathering = Pick<LobbyRow, "id" | "status" | "players" | "online">;
