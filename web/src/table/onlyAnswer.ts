import { useEffect, useRef } from "preact/hooks";
import type { Session } from "./session";

type Asked = Pick<Session, "table" | "refusal" | "send">;

/** The order that the page gives by itself to the open question, which is then not put to the player. */
export function onlyAnswer({ table, refusal }: Asked): string | null {
  return !refusal && table.legal.length ? table.only_answer : null;
}

/** Gives the answer once, if there is one, and says whether it is doing so. */
export function useOnlyAnswer(session: Asked, ready: boolean): boolean {
  const { decision } = session.table;
  const answer = onlyAnswer(session);
  const answered = useRef<number | null>(null);
  useEffect(() => {
    if (!ready || !answer || answered.current === decision) return;
    answered.current = decision;
    session.send(answer);
  });
  return Boolean(answer);
}
