import type { ComponentChildren } from "preact";
import { NumberField } from "../../ui/fields";
import { Problem } from "../../ui/Problem";
import { useKeys } from "../../ui/useKeys";
import type { RinkTable } from "../types";
import { focusOf, hasContact, sheetOf } from "../view";
import { EnergyForm } from "./EnergyForm";
import { formBinder } from "./form";
import { Sources } from "./Power";
import { LastTurn, SpeedFields } from "./SpeedFields";
import type { Energy } from "./useEnergy";
import { WeaponFields } from "./WeaponFields";

interface Props {
  table: RinkTable;
  energy: Energy;
  send(order: string): void;
  /** What this energy would let the ship do. */
  children: ComponentChildren;
}

export function EnergyOrders({ table, energy, send, children }: Props) {
  const { preview, form, order, problem, enter, reset } = energy;
  const start = order ? () => send(order) : undefined;
  useKeys({ enter: start });
  if (!preview || !form) return <Problem text={problem} />;

  const { limits, budget, last } = preview;
  const fields = { form, limits, enter, sheet: sheetOf(table, focusOf(table).ship) };
  const bind = formBinder(fields);
  const armed = hasContact(table);
  const startOnEnter = ({ key, target }: KeyboardEvent) => {
    // On the slider, Enter has its page-wide meaning already.
    if (key === "Enter" && target instanceof HTMLInputElement && target.type !== "range") start?.();
  };
  return (
    <div class="stack energy" onKeyDown={startOnEnter}>
      <SpeedFields {...fields} />
      {!limits.craft && (
        <div class="row paired">
          <NumberField label="High-energy turns" {...bind("hets")} />
          <NumberField label="Tractor beam" {...bind("tractor")} />
        </div>
      )}
      {armed && !limits.craft && <WeaponFields {...fields} />}
      <button class="primary" disabled={!start} onClick={start}>
        Start turn {table.turn} <kbd>Enter</kbd>
      </button>
      <Problem text={problem} rule={problem === preview.error ? preview.rule : null} />
      {children}
      {!limits.craft && budget && <Sources budget={budget} />}
      {!limits.craft && <EnergyForm {...fields} budget={budget} armed={armed} />}
      {!problem && <small class="words">{preview.words.join(" ")}</small>}
      {last && !limits.craft && <LastTurn last={last} enter={enter} />}
      {reset && <button onClick={reset}>Keep only the speed</button>}
    </div>
  );
}
