import { useState } from "preact/hooks";
import { isFilledIn } from "../../ui/fields";
import { Problem } from "../../ui/Problem";
import { useKeys } from "../../ui/useKeys";
import { usePreview } from "../../net/useLoad";
import type { RinkTable } from "../types";
import { focusOf, hasContact, sheetOf } from "../view";
import { EnergyForm } from "./EnergyForm";
import type { EnergyPreview, Form } from "./form";

const TYPING_MS = 60;

interface Props {
  table: RinkTable;
  active: boolean;
  send(order: string): void;
}

export function EnergyOrders({ table, active, send }: Props) {
  const [asked, ask] = useState<{ speed?: number; form?: Form }>({});
  const [formOpen, setFormOpen] = useState(false);
  const filledIn = isFilledIn(asked) && !Object.values(asked.form?.systems ?? {}).includes("NaN");
  const delay = asked.form ? TYPING_MS : 0;
  const answer = usePreview<EnergyPreview>(
    table,
    "energy",
    active && filledIn ? asked : null,
    delay,
  );
  const { value: checked, latest } = answer;

  // Only an answer to exactly what is on screen can be submitted.
  const start = checked?.legal ? () => send(checked.order) : undefined;
  useKeys({ enter: start });
  if (!latest) return <Problem text={answer.error} />;

  const form = asked.form ?? latest.form;
  const speed = asked.speed ?? (Number.isNaN(form.speed) ? 0 : form.speed);
  const problem = filledIn ? (answer.error ?? latest.error) : "Every box needs a whole number.";
  const verdict = problem ? (
    <Problem text={problem} rule={problem === latest.error ? latest.rule : null} />
  ) : (
    <ul class="words">
      {latest.words.map((sentence) => (
        <li>{sentence}</li>
      ))}
    </ul>
  );
  const submit = (
    <button type="button" class="primary" disabled={!start} onClick={start}>
      Start turn {table.turn} <kbd>Enter</kbd>
    </button>
  );
  return (
    <>
      <div class="split">
        <h2>Speed</h2>
        <span>
          <b class="figure">{Math.abs(speed)}</b> {Math.abs(speed) === 1 ? "hex" : "hexes"}{" "}
          {speed < 0 ? "in reverse" : "this turn"}
        </span>
      </div>
      <input
        type="range"
        aria-label="Speed"
        max={latest.limits.top_speed}
        value={speed}
        onInput={(event) => ask({ speed: event.currentTarget.valueAsNumber })}
      />
      {submit}
      {verdict}
      {!latest.limits.craft && (
        <button disabled={!asked.form && !checked} onClick={() => setFormOpen(true)}>
          Full energy form
        </button>
      )}
      {formOpen && (
        <EnergyForm
          form={form}
          preview={latest}
          sheet={sheetOf(table, focusOf(table).ship)}
          armed={hasContact(table)}
          onChange={(form) => ask({ form })}
          onSubmit={start}
          onClose={() => setFormOpen(false)}
        >
          {verdict}
          {submit}
        </EnergyForm>
      )}
    </>
  );
}
