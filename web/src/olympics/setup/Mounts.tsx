import { ChoiceField } from "../../ui/fields";
import { type Choice, type Entrant, isRefitted, refit } from "./fleet";

interface Props {
  entrant: Entrant;
  onChange(choice: Choice): void;
}

/** The weapons in a ship's option mounts, if it has any. */
export function Mounts({ entrant, onChange }: Props) {
  const { sheet, mounts } = entrant;
  if (!mounts.length) return null;
  return (
    <details class="mounts">
      <summary>Option mounts{isRefitted(entrant) && ": refitted"}</summary>
      {sheet.mounts.map(({ name, choices }, index) => (
        <ChoiceField
          label={name}
          choices={choices.map(({ word, label }) => [word, label])}
          value={mounts[index] ?? ""}
          onChange={(word) => onChange({ id: sheet.id, mounts: refit(entrant, index, word) })}
        />
      ))}
    </details>
  );
}
