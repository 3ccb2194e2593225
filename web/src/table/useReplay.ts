import { useCallback, useMemo } from "preact/hooks";
import { api } from "../net/api";
import type { Replay } from "../net/types";
import { useLoad } from "../net/useLoad";
import type { Session } from "./session";

/** A finished table's replay. Until that comes, it has the result and the log but no frames. */
export function useReplay<R extends Replay>({ table, offline }: Session<R["view"], R["log"][0]>) {
  const load = useCallback(() => api.replay<R>(table.id), [table.id]);
  const { latest, error } = useLoad(offline || table.sealed ? null : load);
  const replay = useMemo(
    () => latest ?? { view: table, frames: [], log: table.log, outcome: table.outcome },
    [latest, table],
  );
  return { replay, error };
}
