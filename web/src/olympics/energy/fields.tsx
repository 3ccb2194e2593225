import { binder, CheckField, ChoiceField, NumberField } from "../../ui/fields";
import { IconButton } from "../../ui/Icon";
import { capitalize } from "../../ui/words";
import type { Sheet } from "../types";
import { SHIELD_NAMES } from "../words";
import type { EnergyPreview, Form } from "./form";

export interface FieldsProps {
  form: Form;
  limits: EnergyPreview["limits"];
  sheet: Sheet | undefined;
  onChange(form: Form): void;
}

interface ListProps<T> {
  value: T[];
  onChange(value: T[]): void;
}

function SpeedChanges({
  value,
  onChange,
  speed,
}: ListProps<Form["changes"][0]> & { speed: number }) {
  const added = { impulse: (value.at(-1)?.impulse ?? 0) + 8, speed };
  return (
    <>
      {value.map((change, index) => {
        const bind = binder(change, (changed) => onChange(value.with(index, changed)));
        const remove = () => onChange(value.toSpliced(index, 1));
        return (
          <div class="row speed-change">
            <NumberField label="From impulse" {...bind("impulse")} />
            <NumberField label="New speed" min={-99} {...bind("speed")} />
            <IconButton icon="close" label="Remove this change" onClick={remove} />
          </div>
        );
      })}
      <button onClick={() => onChange([...value, added])}>Add a change of speed</button>
    </>
  );
}

function EachShield({
  title,
  hint,
  value,
  onChange,
}: ListProps<number> & { title: string; hint: string }) {
  return (
    <div role="group" aria-label={title}>
      {title}
      <small>{hint}</small>
      <div class="each-shield">
        {[5, 0, 1, 4, 3, 2].map((index) => (
          <NumberField
            label={capitalize(SHIELD_NAMES[index] ?? "")}
            value={value[index] ?? 0}
            onChange={(amount) => onChange(value.with(index, amount))}
          />
        ))}
      </div>
    </div>
  );
}

export function MovementFields({ form, limits, onChange }: FieldsProps) {
  const bind = binder(form, onChange);
  return (
    <fieldset class="stack">
      <legend>Movement</legend>
      <NumberField label="Speed" hint="Below 0 is reverse" min={-99} {...bind("speed")} />
      <SpeedChanges speed={form.speed} {...bind("changes")} />
      <NumberField label="High-energy turns" hint="Spin to any facing at once" {...bind("hets")} />
      {limits.het_part > 0 && (
        <NumberField
          label="Part of a high-energy turn"
          hint={`Up to ${limits.het_part} warp now. Reserve warp pays the rest if you make it`}
          {...bind("het_part")}
        />
      )}
      <NumberField label="Turns on the spot" hint="Only at speed 0" {...bind("tacs")} />
      <CheckField
        label="Extra turn on the spot"
        hint="Paid for with impulse power"
        {...bind("impulse_tac")}
      />
      {form.speed < 0 && (
        <CheckField
          label="Brake in full"
          hint="Paying less to reverse risks a breakdown"
          value={form.brake === null}
          onChange={(full) => onChange({ ...form, brake: full ? null : 0 })}
        />
      )}
      {form.brake !== null && (
        <NumberField label="Braking energy" {...bind("brake")} value={form.brake} />
      )}
      {limits.can_double.map((engine) => (
        <CheckField
          label={`Double the ${engine} engine`}
          hint="Twice the power, but it wears"
          value={form.double.includes(engine)}
          onChange={(on) => {
            const others = form.double.filter((other) => other !== engine);
            onChange({ ...form, double: on ? [...others, engine] : others });
          }}
        />
      ))}
    </fieldset>
  );
}

export function ShieldFields({ form, limits, sheet, onChange }: FieldsProps) {
  const bind = binder(form, onChange);
  const levels = ["full", "minimum", "off"].map((level): [string, string] => [
    level,
    capitalize(level),
  ]);
  if (!sheet?.shields.some(Boolean)) {
    return (
      <fieldset class="stack">
        <legend>Defence</legend>
        <CheckField
          label="Power the panels"
          hint="This ship has no shields, and can use no reinforcement"
          value={form.shields === "full"}
          onChange={(on) => onChange({ ...form, shields: on ? "full" : "off" })}
        />
      </fieldset>
    );
  }
  const free = limits.free_reinforcement;
  return (
    <fieldset class="stack">
      <legend>Shields</legend>
      <ChoiceField label="Shield power" choices={levels} {...bind("shields")} />
      <EachShield
        title="Reinforce one side"
        hint={`Soaks up damage first. ${free ? `The first ${free} energy is` : "In this game none is"} free.`}
        {...bind("reinforce")}
      />
      <NumberField label="Reinforce all round" hint="Energy to spend" {...bind("general")} />
      <EachShield
        title="Repair shields"
        hint="Boxes to mend this turn"
        {...bind("repair_shields")}
      />
    </fieldset>
  );
}

export function EquipmentFields({ form, limits, sheet, onChange }: FieldsProps) {
  const bind = binder(form, onChange);
  const repairs = (sheet?.systems ?? [])
    .filter(({ id }) => limits.repairable.includes(id))
    .map(({ id, name }): [string, string] => [id, capitalize(name)]);
  return (
    <fieldset class="stack">
      <legend>Equipment</legend>
      <NumberField
        label="Tractor beam"
        hint="Energy to grab, hold and resist"
        {...bind("tractor")}
      />
      <CheckField
        label="Fire control"
        hint="Beams and weapons need it to aim"
        {...bind("fire_control")}
      />
      <NumberField
        label="Recharge batteries"
        hint={`They hold ${limits.batteries} when full`}
        {...bind("recharge")}
      />
      <NumberField
        label="Reserve warp power"
        hint="Kept for speeding up and sudden turns"
        {...bind("reserve")}
      />
      {limits.loaded > 0 && (
        <NumberField
          label="Weapons kept loaded"
          hint="Holding them takes energy"
          {...bind("hold")}
          value={form.hold ?? limits.loaded}
        />
      )}
      {repairs.length > 0 && (
        <ChoiceField
          label="Repair a system"
          choices={[["", "None"], ...repairs]}
          value={form.repair ?? ""}
          onChange={(repair) => onChange({ ...form, repair: repair || null })}
        />
      )}
    </fieldset>
  );
}
