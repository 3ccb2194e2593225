import { useState } from "preact/hooks";
import { ChoiceField, NumberField } from "../../ui/fields";
import { why } from "../../ui/Why";
import { capitalize, count } from "../../ui/words";
import type { Secrets } from "../types";
import { SHIELD_NAMES } from "../words";

interface Props {
  stop: NonNullable<Secrets["stop"]>;
  send(order: string): void;
}

const nameOf = (shield = 1) => SHIELD_NAMES[shield - 1] ?? "";

/** An emergency stop whose reinforcement is shared among the three shields of one side. */
export function DividedStop({ stop: { points, sides }, send }: Props) {
  const [chosen, choose] = useState(sides[0]?.side);
  const [shares, setShares] = useState<Record<number, number>>({});
  const { side = "", shields = [] } = sides.find((other) => other.side === chosen) ?? {};
  const middle = shields[1];
  const flanks = shields.filter((shield) => shield !== middle);
  const given = flanks.reduce((sum, shield) => sum + (shares[shield] ?? 0), 0);
  const isNumber = flanks.every((shield) => (shares[shield] ?? 0) >= 0);
  const tooMuch = points !== null && given > points;
  const rest = points === null ? "the rest" : points - given;
  const parts = flanks.map((shield) => `${shield}=${shares[shield] ?? 0}`);
  return (
    <details class="menu">
      <summary>Emergency stop, share out the guard</summary>
      <div class="stack">
        <small>
          Stop soon, and share the energy saved among three shields.{" "}
          {points === null
            ? "Next turn's speed decides how much."
            : `It makes ${count(points, "point")}.`}
        </small>
        <ChoiceField
          label="Side to guard"
          choices={sides.map((other) => [other.side, capitalize(nameOf(other.shields[1]))])}
          value={side}
          onChange={choose}
        />
        {flanks.map((shield) => (
          <NumberField
            key={shield}
            label={`${capitalize(nameOf(shield))} shield`}
            max={points ?? undefined}
            value={shares[shield] ?? 0}
            onChange={(share) => setShares({ ...shares, [shield]: share })}
          />
        ))}
        <small aria-live="polite">
          {!isNumber
            ? "Give each shield a number, from 0 up."
            : tooMuch
              ? `That is ${given - points} too many.`
              : `The ${nameOf(middle)} shield gets ${rest}.`}
        </small>
        <button
          disabled={!isNumber || tooMuch}
          onClick={() => send(`decelerate ${side} ${parts.join(" ")}`)}
          {...why("Announce the stop, with these shares.", "olympics/deceleration")}
        >
          Stop with these shares
        </button>
      </div>
    </details>
  );
}
