import { useEffect, useRef } from "preact/hooks";
import type { Session } from "./session";

type Asked = Pick<Session, "table" | "refusal" | "send">;

/**
 * Whether a question with one answer may go unasked: only against bots alone.
 * A person would learn from the answer's speed what the player lacks.
 */
export function mayGoUnasked({ table: { seat, seats, bots }, refusal }: Asked): boolean {
  return !refusal && seats.every((other) => other === seat || Object.hasOwn(bots, other));
}

/** Gives the answer once, if there is one, and says whether it is doing so. */
export function useOnlyAnswer(session: Asked, answer: string | undefined, ready: boolean): boolean {
  const { decision } = session.table;
  const answered = useRef<number | null>(null);
  useEffect(() => {
    if (!ready || answer === undefined || answered.current === decision) return;
    answered.current = decision;
    session.send(answer);
  });
  return answer !== undefined;
}
