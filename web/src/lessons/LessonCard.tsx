import { useState } from "preact/hooks";
import { addressOf, CopyButton } from "../ui/Copy";
import { Icon } from "../ui/Icon";
import { links } from "../ui/router";
import { kindOf, lessonLinks } from "./api";
import { Grade } from "./Grade";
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
  const { id, verdict, puzzle } = lesson;
  const kind = kindOf(lesson);
  const settled = verdict !== null && verdict.at < played;
  const isDone = (index: number) => (lesson.done[index] ?? Infinity) < played;
  const current = settled ? -1 : lesson.goal.findIndex((_, index) => !isDone(index));
  return (
    <section class="card lesson" aria-label={puzzle ? "Puzzle" : "Lesson"} data-settled={settled}>
      <header>
        <h2>{lesson.title}</h2>
        {puzzle ? (
          <small class="place">
            <a href={links.puzzles(puzzle.idea)}>
              {puzzle.idea_title}, {lesson.number} of {lesson.of}
            </a>
            <Grade grade={puzzle.grade} />
          </small>
        ) : (
          <small>
            Lesson {lesson.number} of {lesson.of}
          </small>
        )}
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
      {(!settled || puzzle) && (
        <div class="row">
          {!settled && !demonstration && (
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
              <a class="button" href={lessonLinks.show(id, kind)}>
                Show me
              </a>
            </>
          )}
          {!settled && (
            <a class="button" href={lessonLinks.start(id, kind)}>
              {demonstration ? "Try it yourself" : "Try again"}
            </a>
          )}
          {puzzle && (
            <CopyButton
              text={addressOf(lessonLinks.start(id, kind))}
              label="Copy a link to this puzzle"
              brief
            />
          )}
        </div>
      )}
      {hinted && <p class="note">{lesson.hint}</p>}
    </section>
  );
}
