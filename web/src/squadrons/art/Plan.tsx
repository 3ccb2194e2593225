import { oneTo } from "../../ui/words";
import type { Warship } from "../types";
import { designOf } from "./design";

/** A ship from above, 100 long with the bow to the right. Her turrets train by `--train`. */
export function Plan({ ship }: { ship: Warship }) {
  const { fore, aft, funnels } = designOf(ship);
  const turret = (barrels: number, x: number) => (
    <g transform={`translate(${x} 0)`}>
      <g class="turret">
        {oneTo(barrels).map((barrel) => (
          <path class="barrel" d={`M2 ${(barrel - (barrels + 1) / 2) * 1.7}h8.5`} />
        ))}
        <path d="M-3.6-3.4h5L4-2.2v4.4L1.4 3.4h-5Z" />
      </g>
    </g>
  );
  return (
    <g class="plan">
      <path
        class="wake"
        d="M52 0Q25-13-30-17l22 6-62-3 18 7-34 1 22 6-22 6 34 1-18 7 62-3-22 6Q25 13 52 0Z"
      />
      <path class="hull" d="M50 0Q30-9 0-9T-44-5Q-50-3-50 0t6 5Q-30 9 0 9T50 0Z" />
      <path class="band" d="M48 0l-9-3v6Z" />
      <path class="house" d="M-15-3.5l4-2H9l4 3v5l-4 3h-20l-4-2Z" />
      <path class="hull-top" d="M4-3h5l2 3-2 3H4Z" />
      {oneTo(funnels).map((number) => (
        <ellipse cx={3 - (number * 17) / (funnels + 1)} rx={funnels > 2 ? 1.5 : 2.4} ry="2" />
      ))}
      {fore.map((barrels, index) => turret(barrels, 18 + index * 8))}
      {aft.map((barrels, index) => turret(barrels, -21 - index * 8.5))}
    </g>
  );
}
