import { useKeys } from "../../ui/useKeys";
import type { View } from "../types";
import { withTitles } from "../view";
import { actionsInWords } from "../wording";
import { RouteFacts } from "./RouteFacts";
import type { Plot } from "./usePlot";
import type { Remainder } from "./useRemainder";

interface Props {
  view: View;
  remainder: Remainder;
  plot: Plot;
}

/** Going on along what is left of the route. */
export function CarryOn({ view, remainder, plot }: Props) {
  const { route, waiting, doubtful, carryOn } = remainder;
  const end = route?.at(-1);
  useKeys({ enter: carryOn });
  return (
    <>
      <div class="split route-left">
        <h2>Your route</h2>
        {end && (
          <span>
            on to {end.hex}, impulse <b>{end.impulse}</b>
          </span>
        )}
      </div>
      <button class="primary" onClick={carryOn}>
        Carry on <kbd>Enter</kbd>
      </button>
      {waiting.length > 0 && (
        <p class="note">
          <span>
            Not done yet: <b>{withTitles(view, actionsInWords(waiting))}</b>. Carry on does that
            first.
          </span>
        </p>
      )}
      {doubtful && <small>Not all of it still fits. The ship will go as far as it can.</small>}
      <RouteFacts facts={plot.factsOf(route)} />
    </>
  );
}
