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
