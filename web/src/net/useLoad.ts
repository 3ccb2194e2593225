import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { api } from "./api";
import { messageOf } from "./http";
import type { Table } from "./types";

type Loader<T> = (signal: AbortSignal) => Promise<T>;

export interface Loaded<T> {
  /** The answer to the present request, and never to an earlier one. */
  value: T | null;
  /** The newest answer to any request: something to show while the next one comes. */
  latest: T | null;
  error: string | null;
}

/** Runs `load` whenever it changes, after `delay` milliseconds. Null asks for nothing. */
export function useLoad<T>(load: Loader<T> | null, delay = 0): Loaded<T> {
  const [state, setState] = useState<Loaded<T> & { load?: Loader<T> }>({
    value: null,
    latest: null,
    error: null,
  });
  // Called off at once, so that a request is not answered for a position that has passed.
  useLayoutEffect(() => {
    if (!load) return;
    const controller = new AbortController();
    const settle = (value: T | null, error: string | null) => {
      if (controller.signal.aborted) return;
      setState((old) => ({ load, value, error, latest: value ?? old.latest }));
    };
    const start = () =>
      load(controller.signal).then(
        (value) => settle(value, null),
        (error) => settle(null, messageOf(error)),
      );
    const timer = setTimeout(start, delay);
    return () => {
      clearTimeout(timer);
      controller.abort();
    };
  }, [load, delay]);
  return state.load === load ? state : { value: null, latest: state.latest, error: null };
}

/** One of the server's previews for the table's present decision. */
export function usePreview<T>(table: Table, name: string, args: object | null, delay = 0) {
  const { id, seat, decision } = table;
  const key = args && JSON.stringify(args);
  const load = useMemo(() => {
    if (!key) return null;
    const asked = JSON.parse(key) as object;
    return (signal: AbortSignal) => api.preview<T>({ id, seat, decision }, name, asked, signal);
  }, [id, seat, decision, name, key]);
  return useLoad(load, delay);
}

/** The newest answer, unless that came in another `scope`, such as another ship's turn. */
export function useLatest<T>({ value, latest }: Loaded<T>, scope: string): T | null {
  const [answeredIn, setAnsweredIn] = useState<string>();
  if (value && answeredIn !== scope) setAnsweredIn(scope);
  return value ?? (answeredIn === scope ? latest : null);
}
