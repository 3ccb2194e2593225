import { json, request } from "./http";
import type { Bests, Replay, Table, TableListing } from "./types";

export const tablePath = (id: string) => `tables/${encodeURIComponent(id)}`;

export const api = {
  catalog: <T>(game: string) => json<T>(`games/${game}`),
  bests: async (game: string) => (await json<{ bests: Bests }>(`bests/${game}`)).bests,
  tables: async () => (await json<{ tables: TableListing[] }>("tables")).tables,
  create: async (settings: object) => (await json<{ id: string }>("tables", settings)).id,
  table: (id: string, since: number) => json<Table>(`${tablePath(id)}?since=${since}`),
  order: (id: string, since: number, body: object) =>
    json<Table>(`${tablePath(id)}/orders?since=${since}`, body),
  undo: (id: string, decision: number) => json<Table>(`${tablePath(id)}/undo`, { decision }),
  preview: <T>(id: string, name: string, args: object, signal: AbortSignal) =>
    json<T>(`${tablePath(id)}/previews/${name}`, args, signal),
  record: async (id: string) => (await request(`${tablePath(id)}/record`)).blob(),
  replay: <T>(id: string) => json<T>(`${tablePath(id)}/replay`),
  openRecord: (file: Blob) => json<Replay>("replays", file),
};
