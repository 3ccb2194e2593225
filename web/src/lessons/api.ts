import { json } from "../net/http";
import type { LessonList, MadeTable, PuzzleList } from "../net/schema";
import type { Kind, Lesson } from "./types";

export const lessonLinks = {
  start: (id: string, kind: Kind = "lesson") => `#/${kind}/${id}`,
  show: (id: string, kind: Kind = "lesson") => `#/${kind}/${id}/show`,
};

export const kindOf = (lesson: Lesson): Kind => (lesson.puzzle ? "puzzle" : "lesson");

export const listLessons = async () => (await json<LessonList>("lessons")).lessons;
export const listIdeas = async () => (await json<PuzzleList>("puzzles")).ideas;

/** Makes a new table at the scene of a lesson or puzzle, and gives its id. */
export const startLesson = async (kind: Kind, id: string, show: boolean) =>
  (await json<MadeTable>(`${kind}s/${encodeURIComponent(id)}?show=${show}`, {})).id;
