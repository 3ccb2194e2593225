/** Finds where on a plan the puck could be shot into the net. */
import type { RinkTable } from "../types";
import type { Plan } from "./routes";

export function isGoal({ rink }: RinkTable, event: string): boolean {
  return rink.events.some(({ id, kind }) => id === event && kind === "nets");
}

/**
 * The steps, each with its number, after which a shot scores in this turn. There are none if the
 * plan has that goal already, or in a puzzle, where to find the shot is the task.
 */
export function scoringSteps(table: RinkTable, plan: Plan | null) {
  if (!plan || table.lesson?.puzzle) return [];
  if (plan.points.some(({ event, turn }) => turn === table.turn && isGoal(table, event))) return [];
  return plan.steps.flatMap(({ hex, impulse, next }, step) =>
    next.offers.some(({ kind, goal }) => kind === "shoot" && goal?.turn === table.turn)
      ? { step, hex, impulse }
      : [],
  );
}
