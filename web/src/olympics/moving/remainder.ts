/** What is left of a route when its player is woken, and orders that carry it on. */

const MOVES = /^(ahead|left|right|slip|het|tumble)/;

/** A route's steps, one for each move. */
export function stepsOf(route = ""): string[] {
  const parts = route.replace(/^route /, "").split(", ");
  return parts.filter(Boolean).flatMap((part) => {
    const run = /^ahead (\d+)$/.exec(part);
    return run ? Array<string>(Number(run[1])).fill("ahead") : part;
  });
}

export function isMove(step: string): boolean {
  return MOVES.test(step);
}

/** The steps that only steer: no fire or tractor order that was waiting its turn. */
export function steeringOf(steps: string[]): string[] {
  return steps.filter((step) => isMove(step) || step === "coast");
}

/** Puts an order into a route, after its first move if that must come first. */
export function withOrder(steps: string[], order: string, movesFirst: number): string[] {
  if (!movesFirst) return [order, ...steps];
  const [first = "coast", ...rest] = steps;
  return first === "coast" ? ["ahead", order, ...steps] : [first, order, ...rest];
}

export function routeOrder(steps: string[]): string {
  return `route ${steps.join(", ")}`;
}
