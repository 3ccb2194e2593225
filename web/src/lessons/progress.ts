/** What the player has passed, which the server keeps, and which tables this browser only watches. */
import { json } from "../net/http";
import { recallRecent, rememberRecent } from "../net/storage";
import type { LessonListing, Progress } from "./types";

const KEPT = 100;

export const loadProgress = () => json<Progress>("me/progress");

/** Earlier releases kept passed lessons in the browser. Those are handed to the server, once. */
export async function loadProgressIn(lessons: LessonListing[]): Promise<Progress> {
  const passed = lessons.map(({ id }) => id).filter((id) => recallRecent("lessons", id) === true);
  if (!passed.length) return loadProgress();
  const progress = await json<Progress>("me/progress", { passed });
  for (const id of passed) rememberRecent("lessons", id, undefined, KEPT);
  return progress;
}

/** In a demonstration the page gives the orders, and the learner watches. */
export const isDemonstration = (table: string) => recallRecent("demonstrations", table) === true;
export const noteDemonstration = (table: string) =>
  rememberRecent("demonstrations", table, true, KEPT);
