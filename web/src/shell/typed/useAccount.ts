import { useCallback, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Table } from "../types";

const KEPT = 300;

export interface Line {
  id: number;
  text: string;
  /** The player typed it. */
  echo: boolean;
}

/** The running account of a game: each thing that happens, and whatever else is said. */
export function useAccount({ seat, epoch, log }: Table) {
  // It belongs to one seat, so that a shared screen hands on no secret.
  const [account, setAccount] = useState({ seat, lines: [] as Line[] });
  const ids = useRef(0);
  const add = useCallback(
    (texts: string[], echo = false) => {
      const fresh = texts.map((text) => ({ id: ids.current++, text, echo }));
      setAccount((old) =>
        old.seat === seat ? { seat, lines: [...old.lines.slice(-KEPT), ...fresh] } : old,
      );
    },
    [seat],
  );
  useLayoutEffect(() => setAccount({ seat, lines: [] }), [seat]);

  /** How much of each seat's log has been told. */
  const told = useRef(new Map<string | null, { epoch: number; length: number }>());
  useLayoutEffect(() => {
    const before = told.current.get(seat);
    told.current.set(seat, { epoch, length: log.length });
    if (!before) return;
    if (before.epoch !== epoch) return add(["Taken back."]);
    const news = log.slice(before.length).filter(({ text }) => text);
    if (news.length) add(news.map(({ text }) => text));
  }, [seat, epoch, log, add]);

  return { lines: account.seat === seat ? account.lines : [], add };
}
