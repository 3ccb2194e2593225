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
        [
          "Chance of a check",
          percent(chance),
          `${CHECK} This is with no reinforcement in the way.`,
          "olympics/9.1",
        ],
        [
          `…if reinforced by ${guard}`,
          percent(guarded),
          "Reinforcement is secret, and what it stops does not count toward a check.",
          "olympics/9.1",
        ],
      ]
    : [
        [
          "Chance of a kill",
          percent(chance),
          "That the damage is as much as it has left.",
          "olympics/fire",
        ],
      ];
  const damage: Reading = [
    "Expected damage",
    String(expected),
    "The mean over all rolls of the dice.",
    "olympics/weapons",
  ];
  return <Readings readings={[damage, ...odds]} />;
}
