import { CheckField } from "../../ui/fields";
import type { Options } from "../types";

const FIELDS: [keyof Options, string, string][] = [
  ["movement", "Movement rule", "Two players only: close in, stand off or break off"],
  ["criticals", "Critical hits", "Fires and hits on the bridge"],
  ["dud_confusion", "Dud and Confusion cards", "Two more ways to answer an attack"],
  ["auto_reinforcements", "Automatic Reinforcements", "They sail as soon as they are drawn"],
  ["tough_ships", "Tough Ships", "Half as many hit points again"],
];

interface Props {
  options: Options;
  duel: boolean;
  onChange(change: Partial<Options>): void;
}

export function OptionFields({ options, duel, onChange }: Props) {
  return (
    <section class="card" aria-label="Options">
      <h2>Options</h2>
      {FIELDS.filter(([key]) => duel || key !== "movement").map(([key, label, hint]) => (
        <CheckField
          key={key}
          label={label}
          hint={hint}
          value={options[key]}
          onChange={(on) => onChange({ [key]: on })}
        />
      ))}
      <p class="note">For a longer game, choose Automatic Reinforcements and Tough Ships.</p>
    </section>
  );
}
