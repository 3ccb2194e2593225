import { useCallback, useEffect, useState } from "preact/hooks";
import { useLoad } from "../net/useLoad";
import { daily } from "./api";

/** A day's challenge, read again while it can change: for par, the standings and midnight. */
export function useDay(day: string, page = 0) {
  const [round, setRound] = useState(0);
  const load = useCallback(
    async () => ({ ...(await daily.day(day, page)), round }),
    [day, page, round],
  );
  const { latest, error } = useLoad(load);
  useEffect(() => {
    if (!latest || (!latest.today && latest.par !== null)) return;
    const seconds = latest.par === null ? 5 : Math.min(60, latest.seconds_left + 1);
    const timer = setInterval(() => document.hidden || setRound((n) => n + 1), 1000 * seconds);
    return () => clearInterval(timer);
  }, [latest]);
  return { day: latest, error };
}
