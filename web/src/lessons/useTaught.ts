import { useMemo } from "preact/hooks";
import type { Session } from "../table/session";
import { isDemonstration } from "./progress";

/** The session for the game's screen. In a lesson it offers no orders once there is a verdict, or in a demonstration. */
export function useTaught(session: Session): Session {
  const { table } = session;
  const watching = table.lesson !== undefined && isDemonstration(table.id);
  const taught = useMemo(() => {
    if (!table.lesson) return table;
    const closed = (watching || table.lesson.verdict) && { question: null, legal: [] };
    return { ...table, ...closed, can_hint: false, can_undo: table.can_undo && !watching };
  }, [table, watching]);
  // A demonstration finds its place by the decision's number, so no other order may come between.
  return { ...session, table: taught, ...(watching && { send: () => undefined }) };
}
