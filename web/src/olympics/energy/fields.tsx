/** The folded parts of the energy form. */
import { CheckField, ChoiceField, NumberField } from "../../ui/fields";
import { capitalize } from "../../ui/words";
import { SHIELD_NAMES } from "../words";
import { BoxList } from "./BoxList";
import { type FieldsProps, formBinder } from "./form";

interface EachShieldProps {
  title: string;
  hint: string;
  value: number[];
  onChange(value: number[]): void;
}

function EachShield({ title, hint, value, onChange }: EachShieldProps) {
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

export function EngineFields(props: FieldsProps) {
  const { form, limits, enter } = props;
  const bind = formBinder(props);
  return (
    <fieldset class="stack">
      <legend>Movement</legend>
      <NumberField
        label="Reserve warp power"
        hint="Kept for speeding up and sudden turns"
        {...bind("reserve")}
      />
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
          onChange={(full) => enter({ brake: full ? null : 0 })}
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
            enter({ double: on ? [...others, engine] : others });
          }}
        />
      ))}
    </fieldset>
  );
}

export function ShieldFields(props: FieldsProps) {
  const { form, limits, sheet, enter } = props;
  const bind = formBinder(props);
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
          onChange={(on) => enter({ shields: on ? "full" : "off" })}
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
    </fieldset>
  );
}

export function RepairFields(props: FieldsProps & { armed: boolean }) {
  const { form, limits, sheet, armed, enter } = props;
  const bind = formBinder(props);
  const repairs = (sheet?.systems ?? [])
    .filter(({ id }) => limits.repairable.includes(id))
    .map(({ id, name }): [string, string] => [id, capitalize(name)]);
  return (
    <>
      {sheet?.shields.some(Boolean) && (
        <EachShield
          title="Repair shields"
          hint="Boxes to mend this turn"
          {...bind("repair_shields")}
        />
      )}
      {repairs.length > 0 && (
        <ChoiceField
          label="Repair a system"
          choices={[["", "None"], ...repairs]}
          value={form.repair ?? ""}
          onChange={(repair) => enter({ repair: repair || null })}
        />
      )}
      {armed && (
        <BoxList
          label="Lose first"
          hint="Where a hit leaves a choice"
          sheet={sheet}
          {...bind("lose")}
        />
      )}
    </>
  );
}

export function EquipmentFields(props: FieldsProps) {
  const { form, limits } = props;
  const bind = formBinder(props);
  return (
    <fieldset class="stack">
      <legend>Equipment</legend>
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
      {limits.loaded > 0 && (
        <NumberField
          label="Weapons kept loaded"
          hint="Holding them takes energy"
          {...bind("hold")}
          value={form.hold ?? limits.loaded}
        />
      )}
    </fieldset>
  );
}
