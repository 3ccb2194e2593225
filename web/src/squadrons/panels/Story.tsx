import { count } from "../../ui/words";
import type { NamedBattle } from "../types";

/** A named battle's two sentences, and its handicap. */
export function Story({ battle }: { battle: NamedBattle }) {
  const handicaps = Object.entries(battle.head_starts).filter(([, points]) => points > 0);
  return (
    <p>
      {battle.story}
      {handicaps.map(([side, points]) => (
        <b key={side}> {`${side} starts with ${count(points, "point")}.`}</b>
      ))}
    </p>
  );
}
