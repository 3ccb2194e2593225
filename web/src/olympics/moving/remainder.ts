/** Writes route orders. */

/** Puts an order into a route, after its first move if that must come first. */
export function withOrder(steps: string[], order: string, movesFirst: number): string[] {
  if (!movesFirst) return [order, ...steps];
  const [first = "coast", ...rest] = steps;
  return first === "coast" ? ["ahead", order, ...steps] : [first, order, ...rest];
}

export function routeOrder(steps: string[]): string {
  return `route ${steps.join(", ")}`;
}

/**
 * What is left of a route, without the orders that were waiting to be given before its next move.
 * Those that come later stay, such as a shot in mid-route or the free turn after `coast`.
 */
export function fromNextMove({ steps, steering }: { steps: string[]; steering: string[] }) {
  const first = steps.findIndex((step) => steering.includes(step));
  return first < 0 ? steps.filter((step) => step.startsWith("tac ")) : steps.slice(first);
}

export function isPuckOrder(order: string): boolean {
  return /^(bump|\w+ puck)\b/.test(order);
}
