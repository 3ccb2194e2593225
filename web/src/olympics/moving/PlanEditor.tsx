import { Problem } from "../../ui/Problem";
import { useKeys } from "../../ui/useKeys";
import { why } from "../../ui/Why";
import type { RinkTable } from "../types";
import { planFacts } from "./facts";
import type { Offer } from "./offer";
import { PuckOffers } from "./PuckOffers";
import { RouteFacts } from "./RouteFacts";
import { scoringSteps } from "./shots";
import { Steps } from "./Steps";
import { StopList } from "./StopList";
import type { Plot } from "./usePlot";
import type { Pointer } from "./usePointing";
import type { WallWarning } from "./useWallWarning";
import { Waypoint } from "./Waypoint";

export interface EditorProps {
  table: RinkTable;
  plot: Plot;
  offer: Offer;
  pointer: Pointer;
  wallWarning: WallWarning;
}

/** Moves the selected point along the route. */
function Point({ plot }: { plot: Plot }) {
  const steps = plot.shown?.steps ?? [];
  const step = steps[plot.at.step];
  const place = step ? `impulse ${step.impulse}` : "the start";
  if (!steps.length) return null;
  return (
    <label class="field point">
      <span>At {place}</span>
      <input
        type="range"
        aria-valuetext={step ? `${place}, in ${step.hex}` : place}
        min={-1}
        max={steps.length - 1}
        value={plot.at.step}
        onInput={(event) => plot.select({ step: event.currentTarget.valueAsNumber })}
      />
    </label>
  );
}

/** Leads to the first point of the route from which a shot scores, unless such a point is selected. */
function FindShot({ table, plot }: Pick<EditorProps, "table" | "plot">) {
  const chances = scoringSteps(table, plot.shown);
  const [first] = chances;
  if (!first || chances.some(({ step }) => step === plot.at.step)) return null;
  return (
    <button
      onClick={() => plot.select({ step: first.step })}
      {...why(
        "Select the first of the route's gold dots. A shot scores from each.",
        "olympics/8.4",
      )}
    >
      A shot scores from impulse {first.impulse}
    </button>
  );
}

/** A plan that has stops: what it comes to, and what can be changed or done at the selected point. */
export function PlanEditor({ table, plot, offer, pointer, wallWarning }: EditorProps) {
  const index = plot.at.stop ?? -1;
  const stop = plot.stops[index];
  const problem = plot.plan?.problem;
  const remove = stop && (() => plot.remove(index));
  const callOff = pointer.liftedStop === undefined ? plot.clear : () => pointer.lift();
  useKeys({
    backspace: plot.back,
    delete: remove,
    escape: wallWarning.warning ? undefined : callOff,
  });
  const canMove = !plot.isAtEnd || plot.shown?.moves_left !== 0;
  return (
    <>
      <StopList plot={plot} events={table.rink.events} />
      <Problem text={problem?.reason ?? plot.error} rule={problem?.rule} />
      {plot.shown && <RouteFacts facts={planFacts(plot.shown, plot.factsOf(plot.route), table)} />}
      <div class="stack here">
        <Point plot={plot} />
        {stop?.to && <Waypoint {...{ plot, pointer, index, stop }} />}
        {stop && !stop.to && (
          <div class="folds">
            <button onClick={remove}>Remove</button>
          </div>
        )}
        <FindShot table={table} plot={plot} />
        <PuckOffers plot={plot} turn={table.turn} offer={offer} />
        {canMove && <Steps {...{ table, plot, offer, wallWarning }} />}
      </div>
    </>
  );
}
