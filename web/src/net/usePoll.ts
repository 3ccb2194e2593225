import { useEffect, useMemo, useState } from "preact/hooks";
import { useLoad } from "./useLoad";

const POLL_MS = 10_000;

/** Loads again every little while that the tab is visible, and whenever `cue` changes. */
export function usePoll<T>(load: () => Promise<T>, cue = "") {
  const [round, setRound] = useState(0);
  useEffect(() => {
    const again = () => document.hidden || setRound((last) => last + 1);
    const timer = setInterval(again, POLL_MS);
    document.addEventListener("visibilitychange", again);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", again);
    };
  }, []);
  // eslint-disable-next-line react-hooks/exhaustive-deps -- a new function is what asks again
  return useLoad(useMemo(() => () => load(), [load, round, cue]));
}
