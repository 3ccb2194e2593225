import { useState } from "preact/hooks";
import { Icon } from "../ui/Icon";
import { lessonLinks } from "./api";
import type { Lesson } from "./types";

interface Props {
  lesson: Lesson;
  /** How many log entries the learner has seen play out. */
  played: number;
  demonstration: boolean;
}

/** The lesson's words and goal, beside the board. */
export function LessonCard({ lesson, played, demonstration }: Props) {
  const [hinted, setHinted] = useState(false);
  const { id, verdict } = lesson;
  const settled = verdict !== null && verdict.at < played;
  const isDone = (index: number) => (lesson.done[index] ?? Infinity) < played;
  const current = settled ? -1 : lesson.goal.findIndex((_, index) => !isDone(index));
  return (
    <section class="card lesson" aria-label="Lesson" data-settled={settled}>
      <header>
        <h2>{lesson.title}</h2>
        <small>
          Lesson {lesson.number} of {lesson.of}
        </small>
      </header>
      <p class="intro">{lesson.text}</p>
      <ol class="goal" aria-label="Goal">
        {lesson.goal.map((task, index) => {
          const done = isDone(index);
          return (
            <li key={task} aria-current={index === current ? "step" : undefined}>
              <span class="tick" role="img" aria-label={done ? "Done:" : "To do:"} data-done={done}>
                {done && <Icon name="check" />}
              </span>
              {task}
              {index === current && lesson.goal.length > 1 && (
                <small aria-hidden="true">
                  {index + 1} of {lesson.goal.length}
                </small>
              )}
            </li>
          );
        })}
      </ol>
      {demonstration && (
        <ol class="how" aria-label="Solution">
          {lesson.solution.map(({ text }) => (
            <li key={text}>{text}</li>
          ))}
        </ol>
      )}
      {!settled && (
        <div class="row">
          {!demonstration && (
            <>
              <button
                aria-expanded={hinted}
                onClick={({ currentTarget, detail }) => {
                  setHinted(!hinted);
                  // After a mouse click, Enter keeps its page-wide meaning.
                  if (detail) currentTarget.blur();
                }}
              >
                Hint
              </button>
              <a class="button" href={lessonLinks.show(id)}>
                Show me
              </a>
            </>
          )}
          <a class="button" href={lessonLinks.start(id)}>
            {demonstration ? "Try it yourself" : "Try again"}
          </a>
        </div>
      )}
      {hinted && <p class="note">{lesson.hint}</p>}
    </section>
  );
}
