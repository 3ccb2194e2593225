/** A second try at a costly decision. It is played at a table of its own, and this browser knows what for. */
import { api } from "../../net/api";
import { recallRecent, rememberRecent } from "../../net/storage";
import type { Table } from "../../net/types";
import { go, links } from "../../ui/router";

const KEPT = 40;

/** One decision in the review of a seat's finished game. */
export interface Source {
  table: string;
  seat: string;
  moment: number;
}

export interface Retry extends Source {
  /** "coach" or "admiral". */
  adviser: string;
  when: string;
  missed: string;
  /** The try lasts to the end of this turn. With none, it is one order. */
  turn?: number;
  /** The seat's score at the start. */
  score: number;
  /** The points that pass the try. With none, the adviser judges it. */
  par?: number;
  /** Whether the adviser reckons in the chance to win, and not in points. */
  byChance?: boolean;
}

export async function startRetry(retry: Retry): Promise<void> {
  const id = await api.branch(retry.table, retry.moment, retry.seat, { retry: true });
  rememberRecent("retries", id, retry, KEPT);
  go(links.table(id));
}

export const retryAt = (table: string) => recallRecent<Retry>("retries", table);

/** Whether the player has played all that the try asks for. */
export function isTried({ turn }: Retry, table: Table): boolean {
  return table.over || (turn === undefined ? (table.decision ?? 1) > 1 : table.turn > turn);
}

const keyOf = ({ table, seat, moment }: Source) => `${table} ${seat} ${moment}`;
export const isFound = (source: Source) => recallRecent("found", keyOf(source)) === true;
export const noteFound = (source: Source) => rememberRecent("found", keyOf(source), true, KEPT);

type Place = Omit<Source, "moment"> & Partial<Source>;

let returning: Place | undefined;

/** Opens the review again, at a decision if `moment` names one. */
export function returnToReview(place: Place): void {
  returning = place;
  go(links.table(place.table));
}

/** Where the review of this table should open, once. */
export function takeReturn(table: string): Place | undefined {
  const place = returning?.table === table ? returning : undefined;
  returning = undefined;
  return place;
}
