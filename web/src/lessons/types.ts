export interface LessonListing {
  id: string;
  title: string;
}

export interface Verdict {
  won: boolean;
  text: string;
  /** The id of the log entry that settled it. */
  at: number;
}

/** What the view of a lesson's table holds besides the game. */
export interface Lesson extends LessonListing {
  number: number;
  of: number;
  next: string | null;
  text: string;
  hint: string;
  goal: string[];
  /** The hexes to ring. */
  marks: string[];
  solution: { text: string; order: string }[];
  /** For each part of the goal that is done, the id of the log entry that did it. */
  done: number[];
  verdict: Verdict | null;
}
