import { json } from "../net/http";
import type { LessonListing } from "./types";

export const lessonLinks = {
  start: (id: string) => `#/lesson/${id}`,
  show: (id: string) => `#/lesson/${id}/show`,
};

export const listLessons = async () =>
  (await json<{ lessons: LessonListing[] }>("lessons")).lessons;

/** Makes a new table at the lesson's scene, and gives its id. */
export const startLesson = async (id: string) =>
  (await json<{ id: string }>(`lessons/${encodeURIComponent(id)}`, {})).id;
