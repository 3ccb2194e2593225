/** Asks for views in their lean form, and makes them whole again. */
import { json } from "./http";
import type { LeanFields } from "./schema";
import type { Table } from "./types";

/** The server names the constant part by its content, so one from another table is never taken for this one's. */
let latest: LeanFields = { lean: "new" };

/** A lean log entry leaves these out. */
const EMPTY = { text: "", rule: null, dice: [] };

/** `path` has a query already. */
export async function leanView(path: string, body?: object, signal?: AbortSignal): Promise<Table> {
  const known = latest;
  const answer = await json<Table & LeanFields>(`${path}&lean=${known.lean}`, body, signal);
  const { lean, constant = known.constant, ...changing } = answer;
  latest = { lean, constant };
  return { ...constant, ...changing, log: changing.log.map((entry) => ({ ...EMPTY, ...entry })) };
}
