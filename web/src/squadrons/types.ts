/** The server's types for this game under short names, and the few that the page makes of them. */
import type * as server from "../net/schema";
import type { Replay, Table } from "../net/types";
import type { Session } from "../table/session";

export type {
  SquadronsAttackView as Attack,
  SquadronsBattleListing as BattleListing,
  SquadronsBroadsideView as Broadside,
  SquadronsCardView as Card,
  SquadronsCatalog as Catalog,
  SquadronsEditionListing as EditionListing,
  SquadronsEditionView as Edition,
  SquadronsEntry as Entry,
  SquadronsForecast as Forecast,
  SquadronsHeldCard as Advice,
  SquadronsHullView as Hull,
  SquadronsNamedBattleView as NamedBattle,
  SquadronsNavy as Navy,
  SquadronsOptionsView as Options,
  SquadronsUse as Use,
  SquadronsWarshipView as Warship,
} from "../net/schema";

/** A posture, or the range that two of them make. */
export type Range = server.SquadronsFrame["range"];
export type Files = Partial<server.SquadronsFiles>;

/** The deck is null in a replay's first turn, which no frame comes before. */
type Replayed<T> = Omit<T, "deck" | "books"> & { deck: number | null };

export type State = Replayed<server.SquadronsFrame>;
export type View = Replayed<server.SquadronsView>;
export type SeaTable = Table<View, server.SquadronsEntry>;
export type SeaSession = Session<View, server.SquadronsEntry>;
export type SeaReplay = Replay<View, State, server.SquadronsEntry>;
