import { binder, ChoiceField, NumberField } from "../../shell/fields";
import { IconButton } from "../../shell/Icon";
import { capitalize } from "../../shell/words";
import type { FieldsProps } from "./fields";

function Arming({ form, limits, onChange }: FieldsProps) {
  return limits.armable.map(({ weapon, number: most, modes }) => {
    const index = form.arm.findIndex((each) => each.weapon === weapon);
    const arming = form.arm[index] ?? { weapon, number: 0, mode: "" };
    const bind = binder(arming, (changed) => {
      const arm = index < 0 ? [...form.arm, changed] : form.arm.with(index, changed);
      onChange({ ...form, arm: arm.filter(({ number }) => number !== 0) });
    });
    return (
      <>
        <NumberField label={`Arm ${weapon}s`} hint={`Up to ${most}`} {...bind("number")} />
        {arming.number > 0 && (
          <ChoiceField
            label={`${capitalize(weapon)} load`}
            choices={modes.map((mode) => [mode, capitalize(mode || "standard")])}
            {...bind("mode")}
          />
        )}
      </>
    );
  });
}

function LossList({ form, sheet, onChange }: FieldsProps) {
  const { value: listed, onChange: list } = binder(form, onChange)("lose");
  const systems = sheet?.systems ?? [];
  const others = systems.filter(({ id }) => !listed.includes(id));
  return (
    <div role="group" aria-label="Boxes to lose first">
      <ChoiceField
        label="Lose first"
        hint="Where a hit leaves a choice"
        choices={[["", "Add…"], ...others.map(({ id, name }): [string, string] => [id, name])]}
        value=""
        onChange={(id) => list([...listed, id])}
      />
      <ol>
        {listed.map((id, index) => {
          const name = systems.find((system) => system.id === id)?.name ?? id;
          const remove = () => list(listed.toSpliced(index, 1));
          return (
            <li class="field">
              {index + 1}. {name}
              <IconButton icon="close" label={`Take ${name} off the list`} onClick={remove} />
            </li>
          );
        })}
      </ol>
    </div>
  );
}

export function WeaponFields(props: FieldsProps) {
  const { form, limits, onChange } = props;
  return (
    <fieldset class="stack">
      <legend>Weapons</legend>
      <NumberField
        label="Charge phasers"
        hint={
          limits.capacitor
            ? `The capacitor has room for ${limits.capacitor}`
            : "The capacitor is full"
        }
        {...binder(form, onChange)("capacitor")}
      />
      <Arming {...props} />
      <LossList {...props} />
    </fieldset>
  );
}
