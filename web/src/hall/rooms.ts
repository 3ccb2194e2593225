/** Each of the hall's lists has a name in the page's address. The filters choose among them. */
import type { Mode, Source } from "./types";

export type Room =
  { list: "scores"; source: Source; mode: Mode } | { list: "ratings"; ladder: "people" | "bots" };

const ROOMS: Record<string, Room> = {
  solitaire: { list: "scores", source: "ranked", mode: "solitaire" },
  ratings: { list: "ratings", ladder: "people" },
  contact: { list: "scores", source: "ranked", mode: "contact" },
  daily: { list: "scores", source: "daily", mode: "solitaire" },
  "uploaded-solitaire": { list: "scores", source: "uploaded", mode: "solitaire" },
  "uploaded-contact": { list: "scores", source: "uploaded", mode: "contact" },
  "bot-ratings": { list: "ratings", ladder: "bots" },
};

export type Rooms = [id: string, room: Room][];

/** The hall opens on the first. */
export function roomsOf({ hasSolitaire }: { hasSolitaire: boolean }): Rooms {
  const isSolitaire = (room: Room) => room.list === "scores" && room.mode === "solitaire";
  return Object.entries(ROOMS).filter(([, room]) => hasSolitaire || !isSolitaire(room));
}

/** A filter's setting in a room. A filter of the other list has none. */
export const settingOf = (room: Room, filter: string) => (room as Record<string, string>)[filter];

/** The room that has this setting of a filter, and keeps as many of the others as it can. */
export function roomWith(rooms: Rooms, from: Room, filter: string, setting: string) {
  const kept = (room: Room) =>
    Object.keys(from).filter((other) => settingOf(room, other) === settingOf(from, other)).length;
  const fitting = rooms.filter(([, room]) => settingOf(room, filter) === setting);
  return fitting.sort(([, one], [, other]) => kept(other) - kept(one))[0]?.[0];
}
