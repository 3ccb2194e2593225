import { why } from "../../ui/Why";
import { capitalize } from "../../ui/words";
import type { EnergyPreview } from "./form";

interface Props {
  budget: NonNullable<EnergyPreview["budget"]>;
}

/** Where the energy comes from, and what is left. */
export function Sources({ budget }: Props) {
  const warp = `Speed, high-energy turns and photons need warp, and take ${budget.warp_spent} of it. The rest can pay for anything.`;
  const impulse = "Impulse power buys one hex of speed at most, and anything that needs no warp.";
  return (
    <div class="sources" role="group" aria-label="Power">
      <span {...why(warp, "olympics/energy")}>
        <small>Warp</small> {budget.warp_spent} of {budget.warp}
      </span>
      <span {...why(impulse, "olympics/energy")}>
        <small>Impulse</small> {budget.impulse}
      </span>
      {budget.reactors !== "0" && (
        <span {...why("Reactors pay for anything that needs no warp.", "olympics/energy")}>
          <small>Reactors</small> {budget.reactors}
        </span>
      )}
      <span {...why("Energy that is not spent is lost.", "olympics/energy")}>
        <small>Left</small> {budget.left}
      </span>
    </div>
  );
}

export function Budget({ budget }: Props) {
  const row = (name: string, amount: string, look = "") => (
    <tr class={look}>
      <th scope="row">{name}</th>
      <td>{amount}</td>
    </tr>
  );
  return (
    <table class="figures" aria-label="Energy budget">
      <tbody>
        {row("Power this turn", budget.power, "total")}
        {budget.lines.map(({ name, amount }) => row(capitalize(name), amount))}
        {row("Left over", budget.left, "total")}
      </tbody>
    </table>
  );
}
