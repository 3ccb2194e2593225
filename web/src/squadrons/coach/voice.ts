import type { Voice } from "../../table/coach/types";
import { percent } from "../../ui/words";

export const ADMIRAL: Voice = {
  name: "admiral",
  measure: "Chance to win",
  most: 1,
  figure: percent,
  when: ({ turn }) => `Turn ${turn}`,
  deed: ({ order, words }) => words ?? order,
  sameness: "with the same ships and first hand. Later draws depend on the play.",
};

/** The places in a hand of the cards that some advice would play. */
export function placesOf(hand: { card: string }[], cards: string[] = []): number[] {
  const places: number[] = [];
  for (const wanted of cards)
    places.push(hand.findIndex(({ card }, place) => card === wanted && !places.includes(place)));
  return places;
}
