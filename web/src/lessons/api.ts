import { json } from "../net/http";
import type { LessonList, MadeTable } from "../net/schema";

export const lessonLinks = {
  start: (id: string) => `#/lesson/${id}`,
  show: (id: string) => `#/lesson/${id}/show`,
};

export const listLessons = async () => (await json<LessonList>("lessons")).lessons;

/** Makes a new table at the lesson's scene, and gives its id. */
export const startLesson = async (id: string) =>
  (await json<MadeTable>(`lessons/${encodeURIComponent(id)}`, {})).id;
