import { CheckField, ChoiceField } from "../ui/fields";
import type { Terms, TimeControl } from "./types";
import { controlText } from "./words";

const live = (minutes: number, increment: number) => ({ seconds: 60 * minutes, increment });
export const CLOCKS: TimeControl[] = [
  ...[live(5, 3), live(10, 5), live(20, 10), live(45, 15), live(90, 30)],
  ...[1, 3, 7, 14].map((days) => ({ days })),
];
const CONTROLS = [null, ...CLOCKS];

function clockHint(clock: TimeControl | null): string {
  if (!clock) return "Play at any pace.";
  return "days" in clock ? "By correspondence." : "For the game, and more for each move.";
}

const CHOICES: [Terms["choices"], string, string][] = [
  ["open", "Each player", "Guests choose in the waiting room."],
  ["hidden", "Each, in secret", "Choices are hidden until all are in."],
  [undefined, "I do", "Everyone plays with what you set here."],
];

function ChoicesField({ terms, onChange }: { terms: Terms; onChange(terms: Terms): void }) {
  const [, , hint] = CHOICES.find(([choices]) => choices === terms.choices) ?? [];
  return (
    <ChoiceField
      label="Who chooses ships"
      hint={hint}
      value={terms.choices ?? ""}
      choices={CHOICES.map(([choices = "", name]) => [choices, name])}
      onChange={(value) =>
        onChange({ ...terms, choices: CHOICES.find(([choices]) => choices === value)?.[0] })
      }
    />
  );
}

export function TermsFields({ terms, onChange }: { terms: Terms; onChange(terms: Terms): void }) {
  return (
    <section class="card terms" aria-label="Online terms">
      <ChoicesField terms={terms} onChange={onChange} />
      <ChoiceField
        label="Clock"
        hint={clockHint(terms.clock)}
        value={controlText(terms.clock)}
        choices={CONTROLS.map(controlText).map((text) => [text, text])}
        onChange={(text) =>
          onChange({
            ...terms,
            clock: CONTROLS.find((control) => controlText(control) === text) ?? null,
          })
        }
      />
      <ChoiceField
        label={terms.clock ? "On time-out or leaving" : "If a player leaves"}
        value={terms.absent}
        choices={[
          ["bot", "A bot plays on"],
          ["resign", "They resign"],
        ]}
        onChange={(absent) => onChange({ ...terms, absent: absent === "bot" ? "bot" : "resign" })}
      />
      <CheckField
        label="List it for spectators"
        value={terms.listed}
        onChange={(listed) => onChange({ ...terms, listed })}
      />
    </section>
  );
}
