import type { Moment } from "../types";
import type { Preview } from "./RouteLayer";

/** Shows on the board what a button would do; null takes it away. */
export type Offer = (preview: Preview | null) => void;

export function previewing(offer: Offer, preview: Preview) {
  const show = () => offer(preview);
  const hide = () => offer(null);
  return { onPointerEnter: show, onFocus: show, onPointerLeave: hide, onBlur: hide };
}

/** "impulse 12", as said during `turn`. */
export function whenText(moment: Moment, turn: number): string {
  return `impulse ${moment.impulse}${moment.turn === turn ? "" : " of the next turn"}`;
}

export function goalText(goal: Moment, turn: number): string {
  return `Goal on ${whenText(goal, turn)}`;
}
