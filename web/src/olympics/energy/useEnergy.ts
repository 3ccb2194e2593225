import { useLayoutEffect, useState } from "preact/hooks";
import { useLatest, usePreview } from "../../net/useLoad";
import { useUnsent } from "../../table/useUnsent";
import { isFilledIn } from "../../ui/fields";
import type { RinkTable } from "../types";
import { focusOf } from "../view";
import type { EnergyPreview, Form } from "./form";

const TYPING_MS = 60;

/**
 * The turn's energy. What the player enters is kept for that ship and turn, whatever else happens
 * at the table, and the server fills in the rest around it.
 */
export function useEnergy(table: RinkTable, active: boolean) {
  const at = `${focusOf(table).name} ${table.turn}`;
  const [answered, setAnswered] = useUnsent<Partial<Form>>("energy", table.id);
  const [entries, setEntries] = useState(answered);
  const entered = entries[at] ?? {};
  const setEntered = (fields: Partial<Form>) => setEntries({ ...entries, [at]: fields });

  const { speed, ...others } = entered;
  const filledIn = isFilledIn(entered) && !Object.values(entered.systems ?? {}).includes("NaN");
  const asked = active && filledIn ? { speed, entered: others } : null;
  const hasOthers = Object.keys(others).length > 0;
  const answer = usePreview<EnergyPreview>(table, "energy", asked, hasOthers ? TYPING_MS : 0);
  const preview = useLatest(answer, at);
  // The form is drawn from an answer, so after a reload an entry that gets none could not be put right.
  useLayoutEffect(() => {
    if (answer.value && entries[at]) setAnswered((old) => ({ ...old, [at]: entries[at] ?? {} }));
  }, [answer.value, entries, at, setAnswered]);

  return {
    preview,
    form: preview && { ...preview.form, ...entered },
    /** Set only by a legal answer to exactly what is on screen. */
    order: answer.value?.legal ? answer.value.order : undefined,
    problem: filledIn ? (answer.error ?? preview?.error) : "Every box needs a whole number.",
    enter: (fields: Partial<Form>) => setEntered({ ...entered, ...fields }),
    /** Gives up all entries but the speed. */
    reset: hasOthers ? () => setEntered({ speed }) : undefined,
  };
}

export type Energy = ReturnType<typeof useEnergy>;
