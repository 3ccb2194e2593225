import type { ComponentChildren } from "preact";
import { Dialog } from "../../ui/Dialog";
import { capitalize } from "../../ui/words";
import type { Sheet } from "../types";
import { EquipmentFields, MovementFields, ShieldFields } from "./fields";
import type { EnergyPreview, Form } from "./form";
import { SystemFields } from "./SystemFields";
import { WeaponFields } from "./WeaponFields";

interface Props {
  form: Form;
  preview: EnergyPreview;
  sheet: Sheet | undefined;
  /** Whether there is anything to shoot at. */
  armed: boolean;
  /** The verdict and the button that starts the turn. */
  children: ComponentChildren;
  onChange(form: Form): void;
  onSubmit: (() => void) | undefined;
  onClose(): void;
}

function Budget({ budget }: Pick<EnergyPreview, "budget">) {
  if (!budget) return null;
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

export function EnergyForm(props: Props) {
  const { form, preview, sheet, armed, children, onChange, onSubmit, onClose } = props;
  const fields = { form, onChange, sheet, limits: preview.limits };
  const submitOnEnter = ({ key, target }: KeyboardEvent) => {
    if (key === "Enter" && target instanceof HTMLInputElement) onSubmit?.();
  };
  return (
    <Dialog title="Energy form" onClose={onClose}>
      <div class="energy-form" onKeyDown={submitOnEnter}>
        <div class="stack">
          <MovementFields {...fields} />
          {armed && <WeaponFields {...fields} />}
        </div>
        <div class="stack">
          <ShieldFields {...fields} />
        </div>
        <div class="stack">
          <EquipmentFields {...fields} />
          <SystemFields {...fields} />
        </div>
        <aside class="stack">
          <Budget budget={preview.budget} />
          {children}
        </aside>
      </div>
    </Dialog>
  );
}
