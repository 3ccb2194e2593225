import { useLatest, usePreview } from "../../net/useLoad";
import { useUnsent } from "../../table/useUnsent";
import type { Hex, RinkTable } from "../types";
import { focusOf, sheetOf } from "../view";
import { factsOf } from "./facts";
import { moveOf, movesOf, type Plan, type Route, type Stop } from "./routes";
import { appended, shortened, splitAfter } from "./stops";
import { useReach } from "./useReach";

/** A place in the plan: the end of a stop, or a step by its number. Step -1 is the start. */
type Selection = { stop: number } | { step: number };

interface Draft {
  stops: Stop[];
  /** Where the ship was. The draft lapses if it moves by other means. */
  from?: Hex | null;
  /** The plan's end, unless it is given. */
  selected?: Selection;
  /** When the ship set off on it. */
  sent?: Pick<RinkTable, "epoch" | "decision" | "impulse">;
}

const EMPTY: Draft = { stops: [] };

/** A draft that has been sent comes back if the order fails, or is undone. */
function isInForce({ from, sent }: Draft, table: RinkTable): boolean {
  if (from && from !== focusOf(table).ship.hex) return false;
  if (!sent) return true;
  const { impulse, decision, epoch } = table;
  return sent.impulse === impulse && (sent.decision === decision || sent.epoch !== epoch);
}

/** The step that a selection means, and the stop that ends there, if one does. */
function locate({ stops, selected }: Draft, plan: Plan | null) {
  const steps = plan?.steps ?? [];
  if (!selected) return { step: steps.length - 1, stop: plan?.problem?.stop ?? stops.length - 1 };
  if ("stop" in selected)
    return { step: steps.findLastIndex(({ stop }) => stop <= selected.stop), stop: selected.stop };
  const step = Math.min(selected.step, steps.length - 1);
  const stop = steps[step]?.stop;
  return { step, stop: steps[step + 1]?.stop === stop ? undefined : stop };
}

/**
 * The plan for one ship's turn. The page keeps only the list of stops, from the choice of speed
 * until the ship sets off, and the server makes a route of it. `energy` is the order being chosen.
 */
export function usePlot(table: RinkTable, active: boolean, energy?: string) {
  const { name, ship } = focusOf(table);
  const { epoch, decision, impulse } = table;
  const [thisTurn, nextTurn] = [`${name} ${table.turn}`, `${name} ${table.turn + 1}`];
  const [drafts, setDrafts] = useUnsent<Draft>("plans", table.id);
  const stored = drafts[thisTurn] ?? EMPTY;
  const draft = isInForce(stored, table) ? stored : EMPTY;
  const { stops } = draft;
  const edit = (stops: Stop[], selected?: Selection) =>
    setDrafts((old) => ({ ...old, [thisTurn]: { stops, selected, from: ship.hex } }));

  const asked = active ? { stops, energy } : null;
  const scope = [thisTurn, impulse, table.question?.name, ship.hex, ship.facing].join();
  const answer = usePreview<Plan>(table, "plan", asked);
  const plan = answer.value;
  const latest = useLatest(answer, scope);
  const shown = stops.length || !latest?.steps.length ? latest : null;
  const reach = useReach(table, plan && asked, scope);

  const steps = shown?.steps ?? [];
  const route = movesOf(steps);
  const at = locate(draft, shown);
  const isAtEnd = at.step === steps.length - 1;
  const hasShields = sheetOf(table, ship)?.shields.some(Boolean) ?? false;

  /** A new stop goes where the plan ends. It replaces a last stop that could not be met. */
  const add = (stop: Stop) => {
    const failed = plan?.problem?.stop ?? stops.length;
    edit(stops.toSpliced(failed, failed === stops.length - 1 ? 1 : 0, stop));
  };
  /** Puts an order at the selected point. */
  const insert = (order: string) => {
    if (!plan) return void (draft.selected || edit(appended(stops, order)));
    const { before, after } = splitAfter(stops, plan.steps, at.step);
    const longer = appended(before, order);
    const later = isAtEnd && plan.problem && after.length === 1 ? [] : after;
    edit([...longer, ...later], later.length ? { stop: longer.length - 1 } : undefined);
  };
  return {
    active,
    stops,
    /** The answer for exactly these stops. */
    plan,
    /** What to draw: that answer, or the one before while it comes. */
    shown,
    route,
    reach,
    error: answer.error ?? reach.error,
    at,
    isAtEnd,
    /** What can be done at the selected point. */
    chances: steps[at.step]?.next ?? shown?.start,
    /** The whole route, with the rest of the turn spent going straight on. */
    coast: shown?.coast ? [...route, ...shown.coast.moves.map(moveOf)] : null,
    /** The whole route, with one more move. */
    stepFor(order: string): Route | null {
      const move = plan?.next_moves.find((next) => next.order === order);
      return move ? [...route, moveOf(move)] : null;
    },
    factsOf: (way: Route | null, from = 0) =>
      way && shown
        ? factsOf(way, { odds: shown.odds, events: table.rink.events, hasShields }, from)
        : [],
    edit,
    add,
    insert,
    select: (selected: Selection) => edit(stops, selected),
    replace: (index: number, stop: Stop) => edit(stops.with(index, stop), { stop: index }),
    remove: (index: number) => edit(stops.toSpliced(index, 1)),
    back: () => edit(shortened(stops)),
    clear: () => edit([]),
    /** The ship has set off. What ran on into the next turn is offered again then. */
    depart: () =>
      setDrafts((old) => ({
        ...old,
        [thisTurn]: { stops, from: ship.hex, sent: { epoch, decision, impulse } },
        ...(stops.length > 0 && { [nextTurn]: { stops: shown?.rest ?? [] } }),
      })),
  };
}

export type Plot = ReturnType<typeof usePlot>;
