import { useCallback, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { api } from "../api";
import { messageOf } from "../http";
import { nextAtScreen } from "../seats";
import type { Session } from "../types";
import { useLoad } from "../useLoad";
import type { Commands, Typing } from "./commands";
import { useAccount } from "./useAccount";

const NUMBERS = /^\d[\d ]*$/;
const HELP = "`undo` takes back your last order, if it can be. ↑ brings back what you typed.";

/** Takes typed lines in turn. While `listening`, it also tells the position before each decision. */
export function useConversation(session: Session, listening: boolean) {
  const { table, busy } = session;
  const { id, seat, decision } = table;
  const { lines, add } = useAccount(table);
  const [queue, setQueue] = useState<{ line: string; seat: string | null }[]>([]);
  const [asking, setAsking] = useState(false);
  const [held, setHeld] = useState(false);
  // A refusal may name a card or a plan, so it too belongs to one seat.
  const [problem, setProblem] = useState<{ text: string; seat: string | null } | null>(null);
  useLayoutEffect(() => setProblem(null), [seat]);
  const commands = useRef<Commands>({});
  const latest = useRef(session);
  latest.current = session;
  const moment = `${seat} ${decision}`;
  /** The numbers that led to the menu on show. */
  const menu = useRef<{ moment: string; picks: string } | null>(null);

  const typing = useMemo<Typing>(
    () => ({
      offer(offered) {
        commands.current = offered;
        setHeld(Boolean(offered.skip ?? offered.working));
      },
      say: (...texts) => add(texts),
    }),
    [add],
  );

  const due = listening && table.legal.length > 0 ? `${moment} ${table.log.length}` : null;
  const load = useCallback(async () => due && api.typed(id, "now", seat), [id, seat, due]);
  const { value: brief } = useLoad(due ? load : null);
  useLayoutEffect(() => void (brief && add(brief.lines)), [brief, add]);
  const next = nextAtScreen(table);
  useLayoutEffect(() => {
    if (listening && next) add([`Pass the screen to ${next}. ${next}, type your name.`]);
  }, [listening, next, add]);

  const ask = async (line: string) => {
    const reply = await api.typed(id, line, seat);
    const now = latest.current;
    const more = /^(help|\?)$/i.test(line) ? [...(commands.current.help ?? []), HELP] : [];
    add([...reply.lines, ...more]);
    if (reply.is_menu) menu.current = { moment, picks: line };
    if (reply.order === null) return;
    if (now.table.seat !== seat || now.table.decision !== decision)
      throw new Error("The game moved on meanwhile, so that order was not given.");
    now.send(reply.order);
  };

  const take = async (line: string) => {
    const word = line.toLowerCase();
    const picks = menu.current?.moment === moment ? menu.current.picks : null;
    menu.current = null;
    const { words = {}, take } = commands.current;
    const command = Object.hasOwn(words, word) && words[word];
    if (picks && NUMBERS.test(line)) {
      // A wrong number leaves the menu open.
      menu.current = { moment, picks };
      return ask(`${picks} ${line}`);
    }
    if (picks && !line) return ask("now");
    if (next && word === next.toLowerCase()) return session.sit(next);
    if (word === "undo" && !table.can_undo) throw new Error("No order can be taken back now.");
    if (word === "undo") return session.undo();
    if (command) return command();
    if (!take?.(word)) return ask(line);
  };

  const idle = !asking && !busy && !held;
  const takeNext = () => {
    const [first, ...rest] = queue;
    if (first) commands.current.skip?.();
    if (!first || !idle) return;
    setQueue(rest);
    if (first.seat !== seat) return;
    add([first.line], true);
    setProblem(null);
    setAsking(true);
    void take(first.line)
      .catch((error) => setProblem({ text: messageOf(error), seat }))
      .then(() => setAsking(false));
  };
  useLayoutEffect(() => takeNext());

  return {
    typing,
    lines,
    problem: problem?.seat === seat ? problem.text : null,
    /** All that was typed has been dealt with, and has played out. */
    settled: idle && !queue.length,
    submit(line: string) {
      // A second Enter must not answer a question that the player has not yet heard.
      if (line || (idle && !queue.length)) setQueue((old) => [...old, { line, seat }]);
      else commands.current.skip?.();
    },
  };
}
