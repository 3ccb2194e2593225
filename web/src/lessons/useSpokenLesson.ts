import { useSaying, useTelling } from "../table/typed/commands";
import { allOf } from "../ui/words";
import type { Lesson } from "./types";

function taskOf({ title, text, goal, marks, puzzle }: Lesson): string {
  const rings = marks.length > 1 ? "Rings mark hexes" : "A ring marks hex";
  const tasks = goal.map((task) => task.replace(/\.$/, "")).join(". Then: ");
  return `${puzzle ? "Puzzle" : "Lesson"}: ${title}. ${text} Goal: ${tasks}.${marks.length ? ` ${rings} ${allOf(marks)}.` : ""}`;
}

/** A lesson for someone who sees neither its card nor its rings. */
export function useSpokenLesson(lesson: Lesson | undefined): void {
  const task = lesson && taskOf(lesson);
  const step = lesson?.verdict ? 0 : (lesson?.done.length ?? 0);
  useSaying(task);
  useSaying(step > 0 && `That part is done. Next: ${lesson?.goal[step]}`);
  useTelling("goal", task, "`goal` repeats the lesson, and says where its rings are.");
  const orders = lesson?.solution.map(({ order }) => `\`${order}\``).join(", then ");
  const solution = `From the start, you could type ${orders}.`;
  const hint = lesson && (lesson.puzzle ? lesson.hint : `${lesson.hint} ${solution}`);
  const help = lesson?.puzzle ? "points the way" : "says how to pass the lesson";
  useTelling("hint", hint, `\`hint\` ${help}.`);
  useTelling("solution", lesson?.puzzle && solution, "`solution` gives the puzzle's orders.");
}
