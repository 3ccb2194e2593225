import { useEffect, useRef } from "preact/hooks";
import type { SeaSession } from "../types";

/**
 * Against bots alone, the answer to a question that has only one.
 * A person would learn from its speed what the hand lacks, so among people the question is asked.
 */
export function onlyAnswer({ table, refusal }: SeaSession): string | undefined {
  const { seat, seats, bots, legal } = table;
  const alone = seats.every((other) => other === seat || Object.hasOwn(bots, other));
  return alone && legal.length === 1 && !refusal ? legal[0] : undefined;
}

/** Gives the only answer, if there is one, and says whether it is doing so. */
export function useOnlyAnswer(session: SeaSession, ready: boolean): boolean {
  const { decision } = session.table;
  const answer = onlyAnswer(session);
  const answered = useRef<number | null>(null);
  useEffect(() => {
    if (!ready || answer === undefined || answered.current === decision) return;
    answered.current = decision;
    session.send(answer);
  });
  return answer !== undefined;
}
