import { useEffect, useState } from "preact/hooks";
import { prefersStillness } from "../../ui/theme";
import type { Answer } from "./useAnswer";

/** A start that takes longer than this means that the coach is compiling, not only loading. */
const LOADING_MS = 3000;

/** A progress bar, and what the coach is doing. */
export function Thinking({ answer, doing }: { answer: Answer<unknown>; doing: string }) {
  const [slow, setSlow] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSlow(true), LOADING_MS);
    return () => clearTimeout(timer);
  }, []);
  const starting = slow
    ? "The coach is still starting. The first time, it compiles its search, which takes about a minute."
    : "Starting…";
  const text = answer.starting ? starting : doing;
  return (
    <div class="thinking">
      {/* A bar with no value swings to and fro. */}
      {answer.progress || prefersStillness() ? (
        <progress aria-label={doing} value={answer.progress ?? 0} />
      ) : (
        <progress aria-label={doing} />
      )}
      <small role="status">{text}</small>
    </div>
  );
}
