import { api, type Viewer } from "../net/api";
import { ApiError, isOutage, messageOf } from "../net/http";
import { contributionTo } from "../online/fairness";
import { pause } from "../net/retry";
import { nextAtScreen, sharesScreen } from "./seats";
import type { Table } from "../net/types";

const GONE = 410;

export interface ConnectionState {
  table: Table | null;
  /** When the table came, by `Date.now()`. */
  heard: number;
  busy: boolean;
  offline: boolean;
  refusal: string | null;
  /** The server cannot replay the stored game. */
  damaged: boolean;
}

export const UNCONNECTED: ConnectionState = {
  table: null,
  heard: 0,
  busy: false,
  offline: false,
  refusal: null,
  damaged: false,
};

/** Keeps one table up to date. Requests go one at a time, so answers never cross. */
export class Connection {
  private state = UNCONNECTED;
  private queue = Promise.resolve();
  private refreshWaits = false;
  private closed = false;
  /** Ends the pause before a request is sent again. */
  private nudge = new AbortController();
  private contributed = false;

  constructor(
    private readonly id: string,
    private readonly publish: (state: ConnectionState) => void,
  ) {}

  refresh(): Promise<void> {
    this.nudge.abort();
    if (this.refreshWaits) return this.queue;
    this.refreshWaits = true;
    return this.enqueue((since) => {
      this.refreshWaits = false;
      return api.table(this.id, since, this.viewer).catch((error: unknown) => {
        // No stream tells when a busy server, or its database, is back.
        const passing = error instanceof ApiError && (error.status === 429 || error.status >= 500);
        throw passing && this.state.table ? new ApiError(error.message, 0) : error;
      });
    }, {});
  }

  /** At a shared screen, lifts the curtain on one seat's view, or with null draws it. */
  sit(seat: string | null): Promise<void> {
    return this.act(() => api.table(this.id, 0, seat));
  }

  send(order: string): Promise<void> {
    return this.act(async (table, since, viewer) => {
      const { decision, online } = table;
      // At an online table, each seat gave its randomness before the start.
      const contribution = this.contributed || online ? undefined : contributionTo(table);
      const answer = await api.order(this.id, since, { decision, order, contribution }, viewer);
      this.contributed = true;
      return answer;
    });
  }

  undo(): Promise<void> {
    return this.act(({ decision }, _, viewer) => api.undo(this.id, decision, viewer));
  }

  command(route: string, body: object = {}, seat?: string): Promise<void> {
    return this.act(async (_, since, viewer) => {
      await api.command(this.id, route, body, seat ?? viewer ?? undefined);
      return api.table(this.id, since, viewer);
    });
  }

  close(): void {
    this.closed = true;
    this.nudge.abort();
  }

  private get viewer(): Viewer {
    const { table } = this.state;
    return table && sharesScreen(table) ? table.seat : undefined;
  }

  /** An action answers the decision on screen now, whatever arrives while it waits its turn. */
  private async act(
    ask: (table: Table, since: number, viewer: Viewer) => Promise<Table>,
  ): Promise<void> {
    const { table, busy } = this.state;
    if (!table || busy) return;
    const { viewer } = this;
    this.update({ busy: true, refusal: null });
    await this.enqueue((since) => ask(table, since, viewer), { busy: false });
  }

  private enqueue(ask: (since: number) => Promise<Table>, after: Partial<ConnectionState>) {
    this.queue = this.queue.then(async () => {
      try {
        const table = await this.persist(ask);
        this.update({ table, heard: Date.now(), offline: false, damaged: false, ...after });
      } catch (error) {
        const damaged = error instanceof ApiError && error.status === GONE;
        this.update({ offline: false, refusal: messageOf(error), damaged, ...after });
      }
    });
    return this.queue;
  }

  /** Asks until there is an answer. An order names its decision, so the server takes it only once. */
  private async persist(ask: (since: number) => Promise<Table>): Promise<Table> {
    for (let failures = 0; ; failures++) {
      try {
        return await this.merge(await ask(this.state.table?.log.length ?? 0));
      } catch (error) {
        if (!isOutage(error) || this.closed) throw error;
      }
      this.update({ offline: true });
      this.nudge = new AbortController();
      await pause(failures, this.nudge.signal);
      if (this.closed) throw new Error("The page has left this table.");
    }
  }

  private async merge(answer: Table): Promise<Table> {
    const known = this.state.table;
    // A shared screen opens behind the curtain, and goes back there when another person is due.
    const opens = !known || known.status === "gathering";
    const hasSecrets = answer.seat && answer.status !== "gathering";
    const mustHide = hasSecrets && sharesScreen(answer) && (opens || nextAtScreen(answer));
    if (mustHide) return api.table(this.id, 0, null);
    if (!known || (sharesScreen(answer) && known.seat !== answer.seat)) return answer;
    // Each seat has a log of its own, and the deal starts it afresh.
    const dealt = known.status === "gathering" && answer.status !== "gathering";
    if (dealt || known.seat !== answer.seat || known.epoch !== answer.epoch)
      return api.table(this.id, 0, this.viewer);
    const news = answer.log.filter((entry) => entry.id >= known.log.length);
    return { ...answer, log: news.length ? [...known.log, ...news] : known.log };
  }

  private update(change: Partial<ConnectionState>): void {
    this.state = { ...this.state, ...change };
    this.publish(this.state);
  }
}
