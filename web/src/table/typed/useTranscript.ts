import { useCallback, useLayoutEffect, useRef, useState } from "preact/hooks";
import { games } from "../../games";
import type { Table } from "../../net/types";
import { count } from "../../ui/words";

const KEPT = 300;
/** Up to this many details are said with the news. */
const FEW = 4;

export interface Line {
  id: number;
  text: string;
  /** A line that is only shown, since the player typed it or an alert has said it. */
  shown?: "echo" | "refusal";
}

/** The transcript of a game: each thing that happens, and whatever else is said. */
export function useTranscript(table: Table) {
  const { seat, epoch, log } = table;
  // It belongs to one seat, so that a shared screen hands on no secret.
  const [transcript, setTranscript] = useState({ seat, lines: [] as Line[] });
  const ids = useRef(0);
  const add = useCallback(
    (texts: string[], shown?: Line["shown"]) => {
      const fresh = texts.map((text) => ({ id: ids.current++, text, shown }));
      setTranscript((old) =>
        old.seat === seat ? { seat, lines: [...old.lines.slice(-KEPT), ...fresh] } : old,
      );
    },
    [seat],
  );
  const details = useRef<string[]>([]);
  useLayoutEffect(() => {
    setTranscript({ seat, lines: [] });
    details.current = [];
  }, [seat]);

  /** How much of each seat's log has been told. */
  const told = useRef(new Map<string | null, { epoch: number; length: number }>());
  useLayoutEffect(() => {
    const before = told.current.get(seat);
    told.current.set(seat, { epoch, length: log.length });
    if (!before) return;
    if (before.epoch !== epoch) return add(["Taken back."]);
    const news = log.slice(before.length).filter(({ text }) => text);
    const small = news.filter((entry) => games.get(table.game)?.isDetail?.(entry, table));
    const held = small.length > FEW ? small : [];
    const said = news.filter((entry) => !held.includes(entry)).map(({ text }) => text);
    details.current = [...details.current, ...held.map(({ text }) => text)].slice(-KEPT);
    if (held.length) said.push(`And ${count(held.length, "detail")}, for the log or \`more\`.`);
    if (said.length) add(said);
  }, [table, seat, epoch, log, add]);

  /** Says the details that have been held back. */
  const more = () =>
    add(details.current.length ? details.current.splice(0) : ["There is no more."]);

  return { lines: transcript.seat === seat ? transcript.lines : [], add, more };
}
