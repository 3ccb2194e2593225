import type { ComponentChildren } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import type { Asking } from "../table/Prompt";
import { useSitting } from "../table/session";
import { Ending } from "./Ending";
import { LessonCard } from "./LessonCard";
import { isDemonstration } from "./progress";
import { useRetryParts } from "./useRetryParts";
import { useSpokenLesson } from "./useSpokenLesson";
import "./lessons.css";

/** Time to read what the demonstration is about to do. */
const READING_MS = 2500;

interface Parts {
  card?: ComponentChildren;
  /** These take the place of the game's own. */
  prompt?: Asking;
  orders?: ComponentChildren;
}

/** What a lesson adds to a game's screen, once that has played out `told` entries of the log. */
export function useLessonParts(told: number): Parts {
  const session = useSitting();
  const table = session?.table;
  const lesson = session?.moment ? undefined : table?.lesson;
  const id = lesson && table?.id;
  const demonstration = useMemo(() => !!id && isDemonstration(id), [id]);
  const played = table?.over ? Infinity : told;
  const verdict = lesson?.verdict && lesson.verdict.at < played ? lesson.verdict : null;

  useSpokenLesson(lesson);

  const given = (table?.decision ?? 1) - 1;
  const caughtUp = told >= (table?.log.length ?? 0);
  const due = demonstration && caughtUp && !lesson?.verdict && !!table?.legal.length;
  const order = due && !session?.busy && !session?.refusal && lesson?.solution[given]?.order;
  useEffect(() => {
    if (!order) return;
    const timer = setTimeout(() => session?.send(order), READING_MS);
    return () => clearTimeout(timer);
    // eslint-disable-next-line react-hooks/exhaustive-deps -- each render brings a new copy of the session
  }, [order, given]);

  const retry = useRetryParts(told);
  if (!lesson) return retry;
  const card = <LessonCard {...{ lesson, played, demonstration }} />;
  if (verdict) {
    const title = demonstration ? "That is how" : verdict.won ? "Well done!" : "Not this time";
    const orders = <Ending lesson={lesson} won={verdict.won} demonstration={demonstration} />;
    return { card, prompt: { title, text: verdict.text }, orders };
  }
  if (!demonstration) {
    const task = lesson.done.filter((entry) => entry < played).length;
    const [title, text] = [lesson.goal[task], lesson.prompts[task]];
    return title && text ? { card, prompt: { title, text } } : { card };
  }
  const move = lesson.solution[due ? given : Math.max(0, given - 1)];
  return { card, prompt: { title: "Watch", text: move?.text ?? "" } };
}
