import { percent } from "../../ui/words";
import { type Reading, Readings } from "../panels/ShipCard";
import type { Effect } from "./shots";

interface Props {
  effect: Effect;
  atShip: boolean;
  guard: number;
}

const CHECK =
  "A ship that loses 12 boxes in one impulse is checked: it drops the puck, and may be pushed or knocked over.";

/** What some fire at one target is likely to do. */
export function ShotFacts({ effect, atShip, guard }: Props) {
  const { expected, chance, guarded } = effect;
  const odds: Reading[] = atShip
    ? [
        {
          name: "Chance of a check",
          value: percent(chance),
          reason: `${CHECK} This is with no reinforcement in the way.`,
          rule: "olympics/9.1",
        },
        {
          name: `…if reinforced by ${guard}`,
          value: percent(guarded),
          reason: "Reinforcement is secret, and what it stops does not count toward a check.",
          rule: "olympics/9.1",
        },
      ]
    : [
        {
          name: "Chance of a kill",
          value: percent(chance),
          reason: "That the damage is as much as it has left.",
          rule: "olympics/fire",
        },
      ];
  const damage: Reading = {
    name: "Expected damage",
    value: String(expected),
    reason: "The mean over all rolls of the dice.",
    rule: "olympics/weapons",
  };
  return <Readings readings={[damage, ...odds]} />;
}
