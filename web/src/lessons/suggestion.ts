/** What the home page offers as the next thing to do. */
import { hallLinks } from "../ui/router";
import { lessonLinks } from "./api";
import type { Idea, LessonListing, Progress } from "./types";

export interface Studies extends Progress {
  lessons: LessonListing[];
  ideas: Idea[];
}

export interface Suggestion {
  heading: string;
  reason: string;
  label: string;
  link: string;
}

function puzzleOn({ title, puzzles }: Idea, passed: string[], reason: string) {
  const puzzle = puzzles.find(({ id }) => !passed.includes(id));
  return (
    puzzle && {
      heading: `A puzzle on ${title.toLowerCase()}`,
      reason,
      label: `Solve: ${puzzle.title}`,
      link: lessonLinks.start(puzzle.id, "puzzle"),
    }
  );
}

function nextLesson({ lessons, passed }: Studies, hasPlayed: boolean) {
  const next = lessons.find(({ id }) => !passed.includes(id));
  const done = lessons.filter(({ id }) => passed.includes(id)).length;
  return (
    next && {
      heading: done || hasPlayed ? "Learn by playing" : "New here? Learn by playing",
      reason: done
        ? `You have done ${done} of ${lessons.length} lessons.`
        : "Short lessons, each with one small goal. The first ends in a point.",
      label: done ? `Next: ${next.title}` : "Start the first lesson",
      link: lessonLinks.start(next.id),
    }
  );
}

const CHALLENGE: Suggestion = {
  heading: "Today's challenge",
  reason: "You have yet to use today's try.",
  label: "See today's ship",
  link: hallLinks.daily(),
};

const RESTED: Suggestion = {
  heading: "All done for today",
  reason: "You have passed every lesson and puzzle. A new challenge comes at midnight UTC.",
  label: "See today's standings",
  link: hallLinks.daily(),
};

/**
 * The first that applies: the idea last missed, the next lesson, today's challenge, the easiest puzzle.
 * For someone who plays games and has taken no lesson, the challenge comes before the lessons.
 */
export function suggest(studies: Studies, hasPlayed: boolean): Suggestion {
  const { lessons, ideas, passed } = studies;
  const missed = ideas.find(({ id }) => id === studies.missed);
  const lesson = nextLesson(studies, hasPlayed);
  const challenge = studies.tried_today ? undefined : CHALLENGE;
  const skipsLessons = hasPlayed && !lessons.some(({ id }) => passed.includes(id));
  const lowestGrade = ({ puzzles }: Idea) =>
    puzzles.find(({ id }) => !passed.includes(id))?.grade ?? Number.MAX_SAFE_INTEGER;
  const [easiest] = ideas.toSorted((one, other) => lowestGrade(one) - lowestGrade(other));
  return (
    (missed &&
      puzzleOn(missed, passed, `This is the idea that you last missed. ${missed.about}`)) ??
    (skipsLessons ? (challenge ?? lesson) : (lesson ?? challenge)) ??
    (easiest && puzzleOn(easiest, passed, easiest.about)) ??
    RESTED
  );
}
