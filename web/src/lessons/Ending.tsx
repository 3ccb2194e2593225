import { useEffect, useRef } from "preact/hooks";
import { Icon } from "../ui/Icon";
import { links } from "../ui/router";
import { kindOf, lessonLinks } from "./api";
import type { Lesson } from "./types";

interface Props {
  lesson: Lesson;
  won: boolean;
  demonstration: boolean;
}

/** The buttons after a lesson is won or lost, the likeliest choice first. */
export function Ending({ lesson, won, demonstration }: Props) {
  const first = useRef<HTMLAnchorElement>(null);
  useEffect(() => first.current?.focus(), []);
  const kind = kindOf(lesson);
  const again = [
    demonstration ? "Try it yourself" : "Try again",
    lessonLinks.start(lesson.id, kind),
  ];
  const show = ["Show me", lessonLinks.show(lesson.id, kind)];
  const atTheEnd = lesson.puzzle ? ["All puzzles", links.puzzles()] : ["Choose a game", links.home];
  const next = lesson.next ? [`Next ${kind}`, lessonLinks.start(lesson.next, kind)] : atTheEnd;
  const [[label, link] = [], ...others] = demonstration
    ? [again, next]
    : won
      ? [next, again]
      : [again, show, next];
  return (
    <nav class="card lesson-ending" aria-label={`After the ${kind}`} data-won={won}>
      <a ref={first} class="button golden" href={link}>
        {label} <Icon name="next" />
      </a>
      {others.map(([label, link]) => (
        <a key={label} class="button" href={link}>
          {label}
        </a>
      ))}
    </nav>
  );
}
