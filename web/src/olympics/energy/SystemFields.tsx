import { CheckField, NumberField } from "../../ui/fields";
import { BoxList } from "./BoxList";
import type { FieldsProps } from "./fields";
import type { Part } from "./form";

/** The parts that the ship's systems add to the form. The server lists them. */
export function SystemFields({ form, limits, sheet, onChange }: FieldsProps) {
  const field = ({ name, label, help: hint, takes, most }: Part) => {
    const text = form.systems[name];
    const set = (to: string | null) => {
      const others = Object.entries(form.systems).filter(([other]) => other !== name);
      const systems = Object.fromEntries(to === null ? others : [...others, [name, to]]);
      onChange({ ...form, systems });
    };
    if (takes === "switch") {
      const value = text !== undefined;
      return <CheckField {...{ label, hint, value }} onChange={(on) => set(on ? "" : null)} />;
    }
    if (takes === "number") {
      // Left out, a part keeps what is ready, so a 0 that was typed is sent as such.
      const value = Number(text ?? 0);
      return <NumberField {...{ label, hint, value }} max={most} onChange={(to) => set(`${to}`)} />;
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
