import { useCallback, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { api } from "../../net/api";
import { messageOf } from "../../net/http";
import { onlyAnswer } from "../onlyAnswer";
import { nextAtScreen } from "../seats";
import type { Session } from "../session";
import { useLoad } from "../../net/useLoad";
import type { Commands, Typing } from "./commands";
import { useTranscript } from "./useTranscript";

const NUMBERS = /^\d[\d ]*$/;
const HELP =
  "`more` reads the details that were passed over. `undo` takes back your last order, if it can be. ↑ brings back what you typed.";

/** Takes typed lines in turn. While `listening`, it also tells the position before each decision. */
export function useConversation(session: Session, listening: boolean) {
  const { table, busy, refusal } = session;
  const { id, seat, decision } = table;
  const { lines, add, more } = useTranscript(table);
  const [queue, setQueue] = useState<{ line: string; seat: string | null }[]>([]);
  const [asking, setAsking] = useState(false);
  const [held, setHeld] = useState(false);
  // A refusal may name a card or a plan, so it too belongs to one seat.
  const [problem, setProblem] = useState<{ text: string; seat: string | null } | null>(null);
  useLayoutEffect(() => setProblem(null), [seat]);
  const commands = useRef(new Map<string, Commands>()).current;
  const latest = useRef({ session, listening });
  latest.current = { session, listening };
  const moment = `${seat} ${decision}`;
  /** The numbers that led to the menu on show. */
  const menu = useRef<{ moment: string; picks: string } | null>(null);

  const typing = useMemo<Typing>(
    () => ({
      offer(owner, offered) {
        if (offered) commands.set(owner, offered);
        else commands.delete(owner);
        if (latest.current.listening) offered?.skip?.();
        setHeld([...commands.values()].some(({ skip, working }) => skip ?? working));
      },
      say: (...texts) => add(texts),
      prompt(text) {
        const { listening, session } = latest.current;
        if (!listening || !session.table.legal.length) add([text]);
      },
    }),
    [add, commands],
  );

  // A question that the page answers is not told, and no typed line is taken until it has passed.
  const unasked = Boolean(onlyAnswer(session));
  const asked = table.legal.length > 0 && !unasked;
  const due = listening && asked ? `${moment} ${table.log.length}` : null;
  const load = useCallback(async () => due && api.typed(id, "now", seat), [id, seat, due]);
  const { value: brief } = useLoad(due ? load : null);
  useLayoutEffect(() => void (brief && add(brief.lines)), [brief, add]);
  useLayoutEffect(() => void (refusal && add([refusal], "refusal")), [refusal, add]);
  const next = nextAtScreen(table);
  useLayoutEffect(() => {
    if (listening && next) add([`Pass the screen to ${next}. ${next}, type your name.`]);
  }, [listening, next, add]);

  const ask = async (line: string) => {
    const reply = await api.typed(id, line, seat);
    const now = latest.current.session;
    const helps = [...commands.values()].flatMap(({ help = [] }) => help);
    add([...reply.lines, ...(/^(help|\?)$/i.test(line) ? [...helps, HELP] : [])]);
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
    const offers = [...commands.values()];
    const command = offers.flatMap(
      ({ words = {} }) => (Object.hasOwn(words, word) && words[word]) || [],
    )[0];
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
    if (word === "more") return more();
    if (!offers.some(({ take }) => take?.(word))) return ask(line);
  };

  const idle = !asking && !busy && !held && !unasked;
  const takeNext = () => {
    const [first, ...rest] = queue;
    if (!first || !idle) return;
    setQueue(rest);
    if (first.seat !== seat) return;
    if (problem?.seat === seat) add([problem.text], "refusal");
    add([first.line], "echo");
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
    },
  };
}
