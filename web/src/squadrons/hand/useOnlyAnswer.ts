import { useEffect, useRef } from "preact/hooks";
import type { SeaSession } from "../types";

/**
 * Against bots alone, gives the answer to a question that has only one, and says whether it is doing so.
 * A person would learn from its speed what the hand lacks, so among people the question is asked.
 */
export function useOnlyAnswer({ table, send, refusal }: SeaSession, ready: boolean): boolean {
  const { seat, seats, bots, legal, decision } = table;
  const alone = seats.every((other) => other === seat || Object.hasOwn(bots, other));
  const answer = alone && legal.length === 1 && !refusal ? legal[0] : undefined;
  const answered = useRef<number | null>(null);
  useEffect(() => {
    if (!ready || answer === undefined || answered.current === decision) return;
    answered.current = decision;
    send(answer);
  });
  return answer !== undefined;
}
