import { json, request } from "./http";
import { leanView } from "./lean";
import { loadReplay } from "./replays";
import type {
  Bests,
  FileText,
  MadeTable,
  OpenedRink,
  Progress,
  TableList,
  TypedReply,
} from "./schema";
import type { Replay, Table } from "./types";

export const tablePath = (id: string) => `tables/${encodeURIComponent(id)}`;

/** Whose view to ask for: a seat's, a spectator's (null), or whichever the server picks. */
export type Viewer = string | null | undefined;

type Asker = Pick<Table, "id" | "seat" | "decision">;

function query(viewer: Viewer, since = 0): string {
  const who = viewer ? `&seat=${encodeURIComponent(viewer)}` : viewer === null ? "&watch=1" : "";
  return `?since=${since}${who}`;
}

/** After a sleep, a request may hang on a dead connection. One that is safe to repeat is given up. */
export const patience = () => AbortSignal.timeout(20_000);

export const api = {
  /** With a player's own `files`, the server checks them and describes those. */
  catalog: <T>(game: string, files?: object) => json<T>(`games/${game}`, files),
  /** A file's text, whatever its encoding. */
  text: (file: Blob) => json<FileText>("texts", file),
  bests: async (game: string, rules: number) =>
    (await json<Bests>(`bests/${game}?rules=${rules}`)).bests,
  /** The home page then suggests a puzzle on this idea. */
  noteMissed: (idea: string) => json<Progress>("me/progress", { missed: idea }),
  tables: async () => (await json<TableList>("tables", undefined, patience())).tables,
  create: (settings: object) => json<MadeTable>("tables", settings),
  table: (id: string, since: number, viewer: Viewer) =>
    leanView(tablePath(id) + query(viewer, since), undefined, patience()),
  order: (id: string, since: number, body: object, viewer: Viewer) =>
    leanView(`${tablePath(id)}/orders${query(viewer, since)}`, body, patience()),
  undo: (id: string, decision: Table["decision"], viewer: Viewer) =>
    leanView(`${tablePath(id)}/undo${query(viewer)}`, { decision }, patience()),
  /** One of the routes that change a table without an order, such as `resign`. */
  command: (id: string, route: string, body: object, seat: string | undefined) =>
    leanView(`${tablePath(id)}/${route}${query(seat)}`, body, patience()),
  /** One that the game has overtaken never settles, since a newer view is on its way. */
  preview: async <T>(
    { id, seat, decision }: Asker,
    name: string,
    args: object,
    signal: AbortSignal,
  ) => {
    const path = `${tablePath(id)}/previews/${name}${query(seat)}&decision=${decision ?? 0}`;
    return (await json<T | null>(path, args, signal)) ?? new Promise<never>(() => {});
  },
  /** The order that a typed line stands for, or the lines that answer it. */
  typed: (id: string, line: string, viewer: Viewer) =>
    json<TypedReply>(`${tablePath(id)}/typed${query(viewer)}`, { line }, patience()),
  record: async (id: string) => (await request(`${tablePath(id)}/record`)).blob(),
  replay: <T>(id: string, viewer?: Viewer) =>
    loadReplay<T>(`${tablePath(id)}/replay${query(viewer)}`),
  /** The replay from one turn on. */
  frames: (id: string, turn: number, signal: AbortSignal) =>
    loadReplay(`${tablePath(id)}/replay?turn=${turn}`, undefined, signal),
  /** A new practice table, from one moment of a seat's review. One for a `retry` is in no list. */
  branch: async (id: string, moment: number, viewer: Viewer, { retry = false } = {}) =>
    (await json<MadeTable>(`${tablePath(id)}/branches${query(viewer)}`, { moment, retry })).id,
  openRecord: (file: Blob) => loadReplay<Replay | OpenedRink>("replays", file),
};
