import { Icon } from "../../ui/Icon";
import { costOf, type Entrant } from "./fleet";

/** One seat's ships against the budget, if there is one. */
export function Spending({ budget, entrants }: { budget: number; entrants: Entrant[] }) {
  if (!budget) return null;
  const cost = costOf(entrants);
  const over = cost > budget;
  return (
    <p
      class={over ? "spending over" : "spending"}
      style={{ "--spent": `${(100 * cost) / budget}%` }}
    >
      <span>
        <b>{cost}</b> of {budget} points
      </span>
      <span class="row">
        {over && <Icon name="warning" />}
        {Math.abs(budget - cost)} {over ? "over" : "left"}
      </span>
    </p>
  );
}
