import { CheckField, NumberField } from "../../ui/fields";
import { BoxList } from "./BoxList";
import type { FieldsProps, Part } from "./form";

/** The parts that the ship's systems add to the form. The server lists them. */
export function SystemFields({ form, limits, sheet, enter }: FieldsProps) {
  const field = ({ name, label, help: hint, takes, most, times }: Part) => {
    const text = form.systems[name];
    const set = (to: string | null) => {
      const others = Object.entries(form.systems).filter(([other]) => other !== name);
      const systems = Object.fromEntries(to === null ? others : [...others, [name, to]]);
      enter({ systems });
    };
    if (takes === "switch") {
      const value = text !== undefined;
      return <CheckField {...{ label, hint, value }} onChange={(on) => set(on ? "" : null)} />;
    }
    if (takes === "number") {
      // A typed 0 is sent too, because leaving the part out would keep whatever is already prepared.
      const numbers = text?.split(" ").map(Number) ?? [0];
      // Where it takes several, there is always a field for one more.
      const shown = numbers.length < times && numbers.at(-1) !== 0 ? [...numbers, 0] : numbers;
      return shown.map((value, place) => (
        <NumberField
          key={`${name} ${place}`}
          label={place ? `${label} ${place + 1}` : label}
          hint={place ? undefined : hint}
          value={value}
          max={most}
          onChange={(to) =>
            set([...numbers.slice(0, place), to, ...numbers.slice(place + 1)].join(" "))
          }
        />
      ));
    }
    const value = text?.split(" ") ?? [];
    return (
      <BoxList {...{ label, hint, value, sheet }} onChange={(to) => set(to.join(" ") || null)} />
    );
  };
  if (!limits.systems.length) return null;
  return (
    <fieldset class="stack">
      <legend>Systems</legend>
      {limits.systems.map(field)}
    </fieldset>
  );
}
