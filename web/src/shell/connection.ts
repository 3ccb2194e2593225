import { api, type Viewer } from "./api";
import { ApiError, messageOf } from "./http";
import { nextAtScreen, sharesScreen } from "./seats";
import type { Table } from "./types";

export interface ConnectionState {
  table: Table | null;
  busy: boolean;
  offline: boolean;
  refusal: string | null;
}

export const UNCONNECTED: ConnectionState = {
  table: null,
  busy: false,
  offline: false,
  refusal: null,
};

function randomText(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** Keeps one table up to date. Requests go one at a time, so answers never cross. */
export class Connection {
  private state = UNCONNECTED;
  private queue = Promise.resolve();
  private contribution: string | undefined = randomText();

  constructor(
    private readonly id: string,
    private readonly publish: (state: ConnectionState) => void,
  ) {}

  refresh(): Promise<void> {
    return this.enqueue((since) => api.table(this.id, since, this.viewer), {});
  }

  /** At a shared screen, lifts the curtain on one seat's view, or with null draws it. */
  sit(seat: string | null): Promise<void> {
    return this.act(() => api.table(this.id, 0, seat));
  }

  send(order: string): Promise<void> {
    return this.act(async (decision, since, viewer) => {
      const { contribution } = this;
      const answer = await api.order(this.id, since, { decision, order, contribution }, viewer);
      this.contribution = undefined;
      return answer;
    });
  }

  undo(): Promise<void> {
    return this.act((decision, _, viewer) => api.undo(this.id, decision, viewer));
  }

  lost(): void {
    this.update({ offline: true });
  }

  private get viewer(): Viewer {
    const { table } = this.state;
    return table && sharesScreen(table) ? table.seat : undefined;
  }

  /** An action answers the decision on screen now, whatever arrives while it waits its turn. */
  private async act(
    ask: (decision: number, since: number, viewer: Viewer) => Promise<Table>,
  ): Promise<void> {
    const { table, busy } = this.state;
    if (!table || busy) return;
    const { viewer } = this;
    this.update({ busy: true, refusal: null });
    await this.enqueue((since) => ask(table.decision, since, viewer), { busy: false });
  }

  private enqueue(ask: (since: number) => Promise<Table>, after: Partial<ConnectionState>) {
    this.queue = this.queue.then(async () => {
      try {
        const table = await this.merge(await ask(this.state.table?.log.length ?? 0));
        this.update({ table, offline: false, ...after });
      } catch (error) {
        const offline = error instanceof ApiError && error.status === 0;
        this.update({ offline, refusal: offline ? null : messageOf(error), ...after });
      }
    });
    return this.queue;
  }

  private async merge(answer: Table): Promise<Table> {
    const known = this.state.table;
    // A shared screen opens behind the curtain, and goes back there when another person is due.
    const mustHide = answer.seat && sharesScreen(answer) && (!known || nextAtScreen(answer));
    if (mustHide) return api.table(this.id, 0, null);
    if (!known || (sharesScreen(answer) && known.seat !== answer.seat)) return answer;
    if (known.epoch !== answer.epoch) return api.table(this.id, 0, this.viewer);
    const news = answer.log.filter((entry) => entry.id >= known.log.length);
    return { ...answer, log: news.length ? [...known.log, ...news] : known.log };
  }

  private update(change: Partial<ConnectionState>): void {
    this.state = { ...this.state, ...change };
    this.publish(this.state);
  }
}
