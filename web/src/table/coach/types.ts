import type { BaseView } from "../../net/types";

export interface Advice {
  order: string;
  /** A final score, or a chance of winning. */
  expected: number;
  reason: string;
  path: string[];
  /** In a card game, the order in words, and the cards that it takes. */
  words?: string;
  cards?: string[];
  /** No deeper hint will follow. */
  final?: boolean;
}

/** A checkpoint, and what choices and luck did between it and the next. */
export interface Step {
  turn: number;
  impulse: number | null;
  expected: number;
  choice: number;
  luck: number;
}

export interface Costly<V = BaseView> {
  step: number;
  moment: number;
  loss: number;
  played: string;
  better: Advice;
  view: V;
}

export interface Report<V = BaseView> {
  start: number;
  luck: number;
  choices: number;
  rest: number;
  result: number;
  steps: Step[];
  costly: Costly<V>[];
}

/** How a game speaks of its coach. */
export interface Voice {
  /** "coach" or "admiral". */
  name: string;
  /** What is estimated, such as "Expected score". */
  measure: string;
  /** The estimate's upper end, if it has one. */
  most?: number;
  figure(value: number): string;
  when(step: Pick<Step, "turn" | "impulse">): string;
  /** What to do, in a few words. */
  deed(advice: Pick<Advice, "order" | "words">): string;
  /** What its own game has in common with the player's. */
  sameness: string;
}
