import type { BaseView } from "../../net/types";
import type { AdviceView, CostlyChoice, Hint, Review, ReviewStep } from "../../net/schema";

export type Advice = AdviceView & Partial<Hint>;
export type Step = ReviewStep;
export type Costly<V = BaseView> = Omit<CostlyChoice, "view"> & { view: V };
export type Report<V = BaseView> = Omit<Review, "costly"> & { costly: Costly<V>[] };

/** How a game speaks of its coach. */
export interface Voice {
  /** "coach" or "admiral". */
  name: string;
  /** Advice that comes from no search has no estimate worth showing. */
  isRuleOfThumb?(advice: Pick<Advice, "positions">): boolean;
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
