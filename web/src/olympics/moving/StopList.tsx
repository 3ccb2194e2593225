import { count } from "../../ui/words";
import type { RinkEvent } from "../types";
import { eventName } from "../view";
import type { Stop } from "./routes";
import { isSingleMoves } from "./stops";
import type { Plot } from "./usePlot";

const VERBS: Record<string, string> = {
  tractor: "Grab",
  release: "Shot",
  bump: "Bump",
  rotate: "Swing",
  het: "Spin",
};

export function nameOf(stop: Stop, events: RinkEvent[]): string {
  const { to, facing, earn, steps = [] } = stop;
  if (to) return facing ? `${to} ${facing}` : to;
  if (earn) return eventName(events, earn);
  if (steps.length > 1 || isSingleMoves(stop))
    return count(steps.length, isSingleMoves(stop) ? "move" : "order");
  const [verb = "", ...rest] = steps.join().replace(" puck", "").split(" ");
  if (verb === "release" && rest.at(-1) === "0") return "Drop";
  return [VERBS[verb] ?? verb, ...rest].join(" ");
}

/** The plan's stops in order. One is selected, to be changed or to have an order put after it. */
export function StopList({ plot, events }: { plot: Plot; events: RinkEvent[] }) {
  const { problem, rest = [] } = plot.plan ?? {};
  const lookOf = (index: number) => {
    if (problem && index >= problem.stop) return index === problem.stop ? "failed" : "later";
    return index >= plot.stops.length - rest.length ? "later" : "";
  };
  return (
    <div class="plan-chips" role="group" aria-label="Stops">
      <small>Your plan</small>
      {plot.stops.map((stop, index) => (
        <button
          class={lookOf(index)}
          aria-pressed={index === plot.at.stop}
          onClick={() => plot.select({ stop: index })}
        >
          {nameOf(stop, events)}
        </button>
      ))}
    </div>
  );
}
