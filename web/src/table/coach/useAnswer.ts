import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { tablePath } from "../../net/api";
import { json, messageOf, request } from "../../net/http";
import type { CoachState, HintEvent } from "../../net/schema";
import { readEvents } from "../../net/stream";

const ASK_AGAIN_MS = 1500;
const TRY_AGAIN_MS = 30_000;

export interface Answer<T> extends Omit<HintEvent, "result"> {
  result?: T;
  ended?: boolean;
}

export interface Asking {
  table: string;
  seat: string;
  route: "hint" | "review" | "recheck" | "coach-game";
  /** More of the query, such as `&changes=true`. */
  query?: string;
  body?: object;
}

/** The coach's answer about a seat at a table. */
export function useAnswer<T>(asking: Asking | null): Answer<T> {
  return useCoach(
    asking && {
      path: `${tablePath(asking.table)}/${asking.route}?seat=${encodeURIComponent(asking.seat)}${asking.query ?? ""}`,
      body: asking.body ?? {},
    },
  );
}

interface Request {
  path: string;
  body: object;
}

/** Follows one of the coach's answers as it grows. Asking for nothing, or for another, stops its thinking. */
export function useCoach<T>(asking: Request | null): Answer<T> {
  const key = asking && JSON.stringify(asking);
  const [heard, setHeard] = useState<{ key: string; answer: Answer<T> }>();
  useLayoutEffect(() => {
    if (!key) return;
    const { path, body } = JSON.parse(key) as Request;
    const controller = new AbortController();
    let answer: Answer<T> = {};
    const hear = (news: Answer<T>) => {
      if (controller.signal.aborted) return;
      answer = { ...answer, starting: false, ...news };
      setHeard({ key, answer });
    };
    request(path, body, controller.signal)
      .then((response) => readEvents(response, (data) => hear(JSON.parse(data) as Answer<T>)))
      .then(
        () => "The coach was interrupted. Ask again.",
        (failure) => messageOf(failure),
      )
      .then((cause) =>
        hear({ ended: true, ...(!answer.result && { detail: answer.detail ?? cause }) }),
      );
    return () => {
      controller.abort();
      setHeard(undefined);
    };
  }, [key]);
  return heard?.key === key ? heard.answer : {};
}

type Readiness = Pick<CoachState, "ready"> & Partial<CoachState>;

/** Has the server start a game's coach ahead of need. Given the table at which it is a `rival`, tells how it fares. */
export function useWarmCoach(game: string, rival?: { id: string; decision: number | null }) {
  const { id = "", decision } = rival ?? {};
  const watch = Boolean(id);
  const [{ ready, failure = null }, setReadiness] = useState<Readiness>({ ready: true });
  useEffect(() => {
    const controller = new AbortController();
    let timer: ReturnType<typeof setTimeout>;
    const ask = async () => {
      const asked = json<Readiness>(
        `coaches/${game}${watch ? `?table=${id}` : ""}`,
        {},
        controller.signal,
      );
      const answer = await asked.catch((): Readiness => ({ ready: true }));
      if (controller.signal.aborted || !watch) return;
      setReadiness(answer);
      if (!answer.ready) timer = setTimeout(ask, answer.failure ? TRY_AGAIN_MS : ASK_AGAIN_MS);
    };
    void ask();
    return () => {
      controller.abort();
      clearTimeout(timer);
    };
  }, [game, watch, id, decision]);
  return { starting: watch && !ready && !failure, failure: watch ? failure : null };
}
