import { useState } from "preact/hooks";
import { usePreview } from "../../net/useLoad";
import type { RinkTable } from "../types";
import { decisionOf, hasContact, withTitles } from "../view";
import { type Action, whyNot, type Verdict, type WorkedOut } from "./actions";

const QUESTIONS = ["move", "activity", "fire"];

interface Draft {
  at: string;
  action: Action;
  values: Record<string, string>;
}

/** The ship's actions, and the one whose choices the player is making. */
export function useActions(
  table: RinkTable,
  active: boolean,
  hasRoute: boolean,
  give: (order: string, movesFirst: number) => void,
) {
  const wanted = active && hasContact(table) && QUESTIONS.includes(table.question?.name ?? "");
  const list = usePreview<{ actions: Action[] }>(table, "actions", wanted ? {} : null);
  const [last, setDraft] = useState<Draft>();
  const at = decisionOf(table);
  const draft = last?.at === at ? last : undefined;
  const asked = wanted && draft ? { action: draft.action.id, values: draft.values } : null;
  const answer = usePreview<WorkedOut>(table, "actions", asked);
  // The last answer stays while the next comes, but never that of another action.
  const [answered, setAnswered] = useState<Action>();
  if (answer.value && answered !== draft?.action) setAnswered(draft?.action);

  const reasonAgainst = (verdict: Verdict) => {
    const reason = whyNot(verdict, hasRoute);
    return reason && withTitles(table, reason);
  };
  const send = (verdict: Verdict) => {
    setDraft(undefined);
    give(verdict.order, verdict.moves_first);
  };
  const { value } = answer;
  const set = (name: string, to: string) =>
    draft && setDraft({ ...draft, values: { ...draft.values, [name]: to } });
  const hexField = draft?.action.fields.find(({ kind }) => kind === "hex");
  return {
    all: (list.value?.actions ?? []).map((action) => ({
      ...action,
      name: withTitles(table, action.name),
      about: withTitles(table, action.about),
    })),
    error: list.error ?? answer.error,
    reasonAgainst,
    choose(action: Action) {
      const values = Object.fromEntries(action.fields.map((field) => [field.name, field.default]));
      if (action.fields.length) setDraft({ at, action, values });
      else send(action);
    },
    draft,
    workedOut: draft && answered === draft.action ? answer.latest : null,
    set,
    pickHex: hexField && ((hex: string) => set(hexField.name, hex)),
    confirm: value && !reasonAgainst(value) ? () => send(value) : undefined,
    cancel: () => setDraft(undefined),
  };
}

export type Actions = ReturnType<typeof useActions>;
