/** The server's list of what a ship's systems can do. The page knows no system by name. */
import type { Hex } from "../types";

export interface ActionField {
  name: string;
  label: string;
  kind: "choice" | "number" | "facing" | "hex";
  default: string;
  options: [value: string, label: string][];
}

export interface Verdict {
  order: string;
  why_not: string | null;
  rule: string;
  /** How many of the route's moves come before it. */
  moves_first: number;
  next_impulse: boolean;
}

export interface Action extends Verdict {
  id: string;
  group: string;
  name: string;
  about: string;
  target: string | null;
  prominent: boolean;
  fields: ActionField[];
}

/** One action, with the player's choices filled in. */
export interface WorkedOut extends Verdict {
  marks: Hex[];
  /** Those that may be picked. */
  hexes: Hex[];
  forecast: string;
}

/** Why it cannot be given now. `hasRoute` says whether the ship has a next move to make first. */
export function whyNot(verdict: Verdict, hasRoute: boolean): string | null {
  const wait = "The ship moves first. Make that move, or plot a route.";
  return verdict.why_not ?? (verdict.moves_first && !hasRoute ? wait : null);
}

export function timingOf({ moves_first, next_impulse }: Verdict): string {
  if (moves_first) return "It follows the route's next move.";
  return next_impulse ? "It happens on the next impulse." : "";
}
