import { json } from "../net/http";
import type { Replay } from "../net/types";
import type { Day, DayListing, Entry, Mode, Overview, Rating, Wing } from "./types";

const PAGE_LENGTH = 15;

const part = encodeURIComponent;
const paged = (page: number) => `offset=${page * PAGE_LENGTH}&limit=${PAGE_LENGTH}`;
const within = ({ source, mode }: Wing) => `source=${source}&mode=${mode}`;

export const hall = {
  overview: (wing: Wing) => json<Overview>(`hall/${wing.game}/bests?${within(wing)}`),
  board: (wing: Wing, event: string, ship: string, page: number) =>
    json<{ entries: Entry[]; more: boolean }>(
      `hall/${wing.game}?${within(wing)}&event=${event}&ship=${part(ship)}&${paged(page)}`,
    ),
  ratings: (game: string, page: number) =>
    json<{ ratings: Rating[]; more: boolean }>(`hall/${game}/ratings?${paged(page)}`),
  upload: (file: Blob) => json<{ id: string; game: string; mode: Mode }>("uploads", file),
  uploaded: (id: string) => json<Replay>(`uploads/${part(id)}/replay`),
};

const started = async (path: string) => (await json<{ id: string }>(path, {})).id;

export const daily = {
  days: (page: number) => json<{ days: DayListing[]; more: boolean }>(`daily?${paged(page)}`),
  day: (day: string, page = 0) => json<Day>(`daily/${part(day)}?${paged(page)}`),
  try: (day: string) => started(`daily/${day}/try`),
  practise: (day: string) => started(`daily/${day}/practice`),
  coachGame: (day: string) => json<Replay>(`daily/${part(day)}/coach-game`),
};
