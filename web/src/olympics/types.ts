/** The server's types for this game under short names, and the few that the page makes of them. */
import type * as server from "../net/schema";
import type { Table } from "../net/types";
import type { Session } from "../table/session";

export type {
  OlympicsCatalog as Catalog,
  OlympicsCourseView as Rink,
  OlympicsEntry as Entry,
  OlympicsEventView as RinkEvent,
  OlympicsGunView as Gun,
  OlympicsMountView as Mount,
  OlympicsOptionsView as Options,
  OlympicsPresetView as Preset,
  OlympicsProgress as Progress,
  OlympicsPuckView as Puck,
  OlympicsRing as Field,
  OlympicsSecrets as Secrets,
  OlympicsSeekerView as Seeker,
  OlympicsSheetSystem as System,
  OlympicsSheetView as Sheet,
  OlympicsShipView as Ship,
  OlympicsSystemView as SystemState,
} from "../net/schema";

/** A column and row, as in "0113". */
export type Hex = string;
/** "A" (up) to "F", clockwise. */
export type Facing = string;

export type Moment = Pick<State, "turn" | "impulse">;

export interface Pose {
  hex: Hex;
  facing: Facing;
}

export type Gate = NonNullable<server.OlympicsEventView["gates"]>[number];
export type Unit = server.OlympicsFrame["units"][string];

/** A schema cannot say that one of a map's keys is always there. */
interface WithPuck {
  units: { puck: server.OlympicsPuckView };
}

export type State = server.OlympicsFrame & WithPuck;
export type View = Omit<server.OlympicsView, "books"> & WithPuck;
export type RinkTable = Table<View, server.OlympicsEntry>;
export type RinkSession = Session<View, server.OlympicsEntry>;
