/** What this browser remembers of the lessons. */
import { recallRecent, rememberRecent } from "../net/storage";

const KEPT = 100;

export const isPassed = (lesson: string) => recallRecent("lessons", lesson) === true;
export const notePassed = (lesson: string) => rememberRecent("lessons", lesson, true, KEPT);

/** In a demonstration the page gives the orders, and the learner watches. */
export const isDemonstration = (table: string) => recallRecent("demonstrations", table) === true;
export const noteDemonstration = (table: string) =>
  rememberRecent("demonstrations", table, true, KEPT);
