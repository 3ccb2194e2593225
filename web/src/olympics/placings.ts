/** How the seats placed in a game, by event and all-around. Equals share a medal, and the next is not given. */
import type { Outcome } from "../online/types";
import { MEDALS, type MedalName } from "../ui/Podium";
import { allOf } from "../ui/words";
import type { View } from "./types";
import { pointsText } from "./words";

type Tally = Pick<View, "seats" | "points">;

const MOST_NAMED = 3;

export function earned({ points }: Tally, seat: string, event: string): number {
  const own = points.filter((point) => point.seat === seat && point.event === event);
  return own.reduce((sum, { worth }) => sum + worth, 0);
}

/** It takes a point to win one. */
export function eventMedal(tally: Tally, seat: string, event: string): MedalName | undefined {
  const own = earned(tally, seat, event);
  const ahead = tally.seats.filter((other) => earned(tally, other, event) > own);
  return own ? MEDALS[ahead.length] : undefined;
}

/** By the game's places, so a tie-break counts. Only a winner gets one with no point, and nobody who left. */
export function allAroundMedal(
  { scores }: Pick<View, "scores">,
  { places, winners, gone }: Pick<Outcome, "places" | "winners" | "gone">,
  seat: string,
): MedalName | undefined {
  if (winners.includes(seat)) return "gold";
  if (!winners.length || !scores[seat] || Object.hasOwn(gone, seat)) return undefined;
  return MEDALS[(places[seat] ?? Infinity) - 1];
}

/** Who did best at an event over all of a game's `turns`. */
export function eventResult(tally: Tally, event: string, turns: number): string {
  const best = tally.seats.filter((seat) => eventMedal(tally, seat, event) === "gold");
  const [first] = best;
  if (!first) return "Never won";
  const points = pointsText(earned(tally, first, event));
  if (tally.seats.length === 1) return `Won ${points} of ${turns}`;
  if (best.length === 1) return `${first} won ${points} of ${turns}`;
  return `${best.length > MOST_NAMED ? `${best.length} seats` : allOf(best)} won ${points} each`;
}
