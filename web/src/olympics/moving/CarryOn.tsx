import { useKeys } from "../../ui/useKeys";
import { RouteFacts } from "./RouteFacts";
import type { Plot } from "./usePlot";
import type { Remainder } from "./useRemainder";

/** Going on along what is left of the route. */
export function CarryOn({ remainder, plot }: { remainder: Remainder; plot: Plot }) {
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
            Not done yet: <b>{waiting.join(", ")}</b>. Carry on does that first.
          </span>
        </p>
      )}
      {doubtful && <small>Not all of it still fits. The ship will go as far as it can.</small>}
      <RouteFacts facts={plot.factsOf(route)} />
    </>
  );
}
