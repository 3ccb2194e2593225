import { useMemo } from "preact/hooks";
import { isTried, retryAt } from "../table/coach/retry";
import type { Session } from "../table/session";
import { isDemonstration } from "./progress";

/** The session for the game's screen. It offers no orders once a lesson or a second try is over, or in a demonstration. */
export function useTaught(session: Session): Session {
  const { table } = session;
  const watching = table.lesson !== undefined && isDemonstration(table.id);
  const taught = useMemo(() => {
    const retry = retryAt(table.id);
    if (retry && isTried(retry, table)) return { ...table, question: null, legal: [] };
    if (!table.lesson) return table;
    const closed = (watching || table.lesson.verdict) && { question: null, legal: [] };
    return { ...table, ...closed, can_hint: false, can_undo: table.can_undo && !watching };
  }, [table, watching]);
  // A demonstration finds its place by the decision's number, so no other order may come between.
  return { ...session, table: taught, ...(watching && { send: () => undefined }) };
}
