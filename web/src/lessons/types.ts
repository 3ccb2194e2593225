export type { LessonListing, LessonVerdict as Verdict, LessonView as Lesson } from "../net/schema";
