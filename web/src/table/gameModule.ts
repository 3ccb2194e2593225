import type { ComponentChildren } from "preact";
import type { LogEntry, Replay, Table } from "../net/types";
import type { Session } from "./session";

export interface ChooserProps<M = object> {
  /** What the server offers. */
  menu: M;
  /** In the server's words, such as `["orion"]`. */
  choice: string[];
  /** Whether rivals' choices cannot be seen. */
  hidden?: boolean;
  onChange(choice: string[]): void;
}

/** What a game gives the rest of the page. A game narrows the screens' arguments to its own view. */
export interface GameModule {
  title: string;
  pitch: string;
  credit: string;
  /** The home page's button, if not "New game". */
  invitation?: string;
  cover(): ComponentChildren;
  /** With `friend`, it starts with one seat for the player and one to invite. */
  setup(friend: boolean): ComponentChildren;
  /** A player's own choice before the start, such as a ship. */
  chooser?(props: ChooserProps): ComponentChildren;
  play(session: Session): ComponentChildren;
  replay(replay: Replay): ComponentChildren;
  /** Whether an entry is too small to be read aloud among many others. */
  isDetail?(entry: LogEntry, table: Table): boolean;
  /** The table as it looked before log id `until`, worked out from a replay's frames. */
  rewind(table: Table, frames: unknown[], until: number): Table | undefined;
}
