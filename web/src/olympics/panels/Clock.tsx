import { why } from "../../ui/Why";
import { oneTo } from "../../ui/words";
import type { View } from "../types";
import { IMPULSES } from "../view";

const REASON = `A turn has ${IMPULSES} beats, called impulses. A ship moves one hex on as many of them as its speed.`;

/** The turn and impulse, with the impulses that the plotted route would take. */
export function Clock({ view, plottedTo = 0 }: { view: View; plottedTo?: number }) {
  const look = (impulse: number) =>
    impulse <= view.impulse ? "past" : impulse <= plottedTo ? "plotted" : "";
  return (
    <div class="clock" role="timer" {...why(REASON, "olympics/impulses")}>
      {view.turn > view.options.turns ? (
        <b>Tie-break</b>
      ) : (
        <span>
          Turn <b>{Math.max(1, view.turn)}</b> of {view.options.turns}
        </span>
      )}
      <span class="ticks" aria-hidden="true">
        {oneTo(IMPULSES).map((impulse) => (
          <i class={look(impulse)} />
        ))}
      </span>
      <span>
        Impulse <b>{view.impulse}</b> <span class="label">of {IMPULSES}</span>
      </span>
    </div>
  );
}
