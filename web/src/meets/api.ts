import { json } from "../net/http";
import type { MadeMeet, MeetList, MeetView, OlympicsMenu, TableId } from "../net/schema";

export const GAMES_A_PAGE = 12;

const at = (id: string) => `meets/${encodeURIComponent(id)}`;

export const meets = {
  own: () => json<MeetList>("meets"),
  make: (body: object) => json<MadeMeet>("meets", body),
  view: (id: string, page: number) =>
    json<MeetView>(`${at(id)}?offset=${page * GAMES_A_PAGE}&limit=${GAMES_A_PAGE}`),
  menu: (id: string) => json<OlympicsMenu>(`${at(id)}/menu`),
  /** With its `number`, a second press finds the same attempt. */
  attempt: (id: string, ship: string, number: number) =>
    json<TableId>(`${at(id)}/attempts`, { ship, number }),
  command: (id: string, route: string, body: object = {}) =>
    json<MeetView>(`${at(id)}/${route}`, body),
  csvLink: (id: string) => `/api/${at(id)}/standings.csv`,
};

/** Sends one of a meet's commands, and then shows the meet as it has become. */
export type Command = (route: string, body?: object) => Promise<void>;
