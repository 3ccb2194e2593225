export type {
  IdeaListing as Idea,
  LessonListing,
  LessonVerdict as Verdict,
  LessonView as Lesson,
  Progress,
  PuzzleListing,
} from "../net/schema";

/** A puzzle is a lesson that stands outside the course. */
export type Kind = "lesson" | "puzzle";
