import { binder, CheckField, ChoiceField, NumberField } from "../../shell/fields";
import type { Catalog, Options } from "../types";

export interface Settings extends Options {
  practice: boolean;
  name: string;
}

interface Props {
  settings: Settings;
  limits: Catalog["limits"];
  rivals: boolean;
  onChange(settings: Settings): void;
}

const TIEBREAKS: [string, string][] = [
  ["gloves", "Drop the gloves"],
  ["shared", "Share the win"],
  ["events", "Most events"],
  ["die", "Roll a die"],
];

export function OptionFields({ settings, limits, rivals, onChange }: Props) {
  const bind = binder(settings, onChange);
  return (
    <details class="card options">
      <summary>Options</summary>
      <div class="stack">
        {rivals && <ChoiceField label="Tie-break" choices={TIEBREAKS} {...bind("tiebreak")} />}
        {rivals && settings.tiebreak === "gloves" && (
          <NumberField
            label="Quiet periods"
            hint="With nobody out in this many, the win is shared"
            min={1}
            max={limits.periods}
            {...bind("periods")}
          />
        )}
        {!rivals && (
          <>
            <label class="field">
              Your name
              <input
                type="text"
                placeholder="One word"
                maxLength={limits.name}
                value={settings.name}
                onInput={(event) => bind("name").onChange(event.currentTarget.value)}
              />
            </label>
            <small>With any change below, the game does not count for your bests.</small>
          </>
        )}
        <CheckField label="Practice" hint="Rewind freely, even past dice" {...bind("practice")} />
        <NumberField label="Turns" min={1} max={limits.turns} {...bind("turns")} />
        <CheckField label="Ice" hint="Hasty maneuvers may fail" {...bind("ice")} />
        <CheckField label="Snow storms" {...bind("storms")} />
        <CheckField
          label="Snow on any hex"
          hint="Otherwise it lands on a grid"
          value={settings.snowballs === "anywhere"}
          onChange={(on) => bind("snowballs").onChange(on ? "anywhere" : "grid")}
        />
        <CheckField
          label="Spins count"
          hint="Tumbling scores in figure skating"
          {...bind("spins")}
        />
        <NumberField
          label="Puck glide"
          hint="Impulses that a shot lasts"
          max={limits.glide}
          {...bind("glide")}
        />
      </div>
    </details>
  );
}
