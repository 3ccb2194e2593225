import { json } from "../net/http";
import type { DaysPage, HallBoard, PlayerPage, RatingsPage, TableId, Upload } from "../net/schema";
import { loadReplay } from "../net/replays";
import type { Day, Overview, Wing } from "./types";

const PAGE_LENGTH = 15;

const part = encodeURIComponent;
const paged = (page: number) => `offset=${page * PAGE_LENGTH}&limit=${PAGE_LENGTH}`;
const within = ({ source, mode, rules }: Wing) =>
  `source=${source}&mode=${mode}${rules ? `&rules=${rules}` : ""}`;

export const hall = {
  overview: (wing: Wing) => json<Overview>(`hall/${wing.game}/bests?${within(wing)}`),
  board: (wing: Wing, event: string, ship: string, page: number) =>
    json<HallBoard>(
      `hall/${wing.game}?${within(wing)}&event=${event}&ship=${part(ship)}&${paged(page)}`,
    ),
  ratings: (game: string, ladder: string, page: number) =>
    json<RatingsPage>(`hall/${game}/ratings?ladder=${ladder}&${paged(page)}`),
  player: (id: string) => json<PlayerPage>(`players/${part(id)}`),
  gamesOf: (id: string, game: string, page: number) =>
    json<HallBoard>(`players/${part(id)}/games/${game}?${paged(page)}`),
  upload: (file: Blob) => json<Upload>("uploads", file),
  uploaded: (id: string) => loadReplay(`uploads/${part(id)}/replay`),
};

const started = async (path: string) => (await json<TableId>(path, {})).id;

export const daily = {
  days: (page: number) => json<DaysPage>(`daily?${paged(page)}`),
  day: (day: string, page = 0) => json<Day>(`daily/${part(day)}?${paged(page)}`),
  try: (day: string) => started(`daily/${day}/try`),
  practise: (day: string) => started(`daily/${day}/practice`),
  coachGame: (day: string) => loadReplay(`daily/${part(day)}/coach-game`),
};
