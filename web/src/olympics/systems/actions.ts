/** The server's list of what a ship's systems can do. The page knows no system by name. */
import type { OlympicsAction, OlympicsWorkedOutAction } from "../../net/schema";

export type {
  OlympicsAction as Action,
  OlympicsActionField as ActionField,
  OlympicsWorkedOutAction as WorkedOut,
} from "../../net/schema";

export type Verdict = OlympicsAction | OlympicsWorkedOutAction;

/** Why it cannot be given now. `hasRoute` says whether the ship has a next move to make first. */
export function whyNot(verdict: Verdict, hasRoute: boolean): string | null {
  const wait = "The ship moves first. Make that move, or plot a route.";
  return verdict.why_not ?? (verdict.moves_first && !hasRoute ? wait : null);
}

export function timingOf({ moves_first, next_impulse }: Verdict): string {
  if (moves_first) return "It follows the route's next move.";
  return next_impulse ? "It happens on the next impulse." : "";
}
