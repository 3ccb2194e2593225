/** Edits a plan's list of stops: waypoints, orders as they stand, and events to earn. */
import { ordersOf, type PlanStep, type Stop } from "./routes";

const SINGLE_MOVE = /^(ahead|left|right|slip left|slip right)$/;

export function isSingleMoves({ steps }: Stop): boolean {
  return steps?.every((order) => SINGLE_MOVE.test(order)) ?? false;
}

/** With an order at the end. Single moves in a row share one stop. */
export function appended(stops: Stop[], order: string): Stop[] {
  const last = stops.at(-1);
  if (last?.steps && isSingleMoves(last) && SINGLE_MOVE.test(order))
    return stops.with(-1, { steps: [...last.steps, order] });
  return [...stops, { steps: [order] }];
}

/** Without the last stop, or the last of its orders. */
export function shortened(stops: Stop[]): Stop[] {
  const steps = stops.at(-1)?.steps ?? [];
  return steps.length > 1 ? stops.with(-1, { steps: steps.slice(0, -1) }) : stops.slice(0, -1);
}

/**
 * The stops up to and including step number `last`, and those that follow. The waypoints of the
 * first part keep their very moves, so that an order put between the two happens at just that point.
 */
export function splitAfter(stops: Stop[], steps: PlanStep[], last: number) {
  const step = steps[last];
  const cut = step && stops[step.stop];
  if (!cut) return { before: [], after: stops };

  const ordersIn = (part: PlanStep[], stop: number) =>
    ordersOf(part.filter((other) => other.stop === stop));
  const pinned = (stop: Stop, index: number) =>
    stop.to ? { ...stop, way: ordersIn(steps, index) } : stop;
  const [earlier, later] = [stops.slice(0, step.stop).map(pinned), stops.slice(step.stop + 1)];
  const done = ordersIn(steps.slice(0, last + 1), step.stop);
  const left = ordersIn(steps.slice(last + 1), step.stop);
  // A waypoint that lies in the next turn has no steps left either, but is not reached.
  if (!left.length && (cut.to ?? step.hex) === step.hex)
    return { before: [...earlier, pinned(cut, step.stop)], after: later };
  if (!cut.to) return { before: [...earlier, { steps: done }], after: [{ steps: left }, ...later] };
  const onward = left.length ? { ...cut, way: left } : cut;
  return { before: [...earlier, { to: step.hex, way: done }], after: [onward, ...later] };
}
