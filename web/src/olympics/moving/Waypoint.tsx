import { Icon } from "../../ui/Icon";
import { why } from "../../ui/Why";
import { angleOf, FACINGS } from "../hex";
import { heading } from "../words";
import type { Stop } from "./routes";
import type { Plot } from "./usePlot";
import type { Pointer } from "./usePointing";

interface Props {
  plot: Plot;
  pointer: Pointer;
  index: number;
  stop: Stop;
}

const SHORTCUTS = [
  {
    by: "risky",
    name: "Risky shortcut",
    about: why("Allow one ice roll, if that is quicker.", "olympics/3.2"),
  },
  {
    by: "het",
    name: "Spin",
    about: why("Use a high-energy turn that is paid for, if that is quicker.", "olympics/hets"),
  },
] as const;

/** How the selected waypoint is reached. A second press takes back each choice. */
export function Waypoint({ plot, pointer, index, stop }: Props) {
  const { to, facing, by } = stop;
  const change = (changes: Stop) => plot.replace(index, { to, facing, by, ...changes });
  const isLifted = pointer.liftedStop === index;
  const points = plot.shown ? [plot.shown.start, ...plot.shown.steps.map(({ next }) => next)] : [];
  const canSpin =
    by === "het" || points.some(({ offers }) => offers.some(({ kind }) => kind === "het"));
  return (
    <>
      <small>Facing at {to}</small>
      <div class="keypad" role="group" aria-label="Facing">
        {FACINGS.map((toward) => (
          <button
            aria-label={`Arrive facing ${heading(toward)}`}
            aria-pressed={toward === facing}
            onClick={() => change({ facing: toward === facing ? undefined : toward })}
            {...why(
              `Arrive facing ${heading(toward)}. Left open, it suits the whole route.`,
              "olympics/routes",
            )}
          >
            <Icon name="arrow" turn={angleOf(toward)} />
          </button>
        ))}
      </div>
      <div class="folds">
        {SHORTCUTS.filter((shortcut) => shortcut.by !== "het" || canSpin).map((shortcut) => (
          <button
            aria-pressed={shortcut.by === by}
            onClick={() => change({ by: shortcut.by === by ? undefined : shortcut.by })}
            {...shortcut.about}
          >
            {shortcut.name}
          </button>
        ))}
        <button
          aria-pressed={isLifted}
          onClick={() => pointer.lift(isLifted ? undefined : index)}
          {...why("Pick another hex for this waypoint. You can also drag it.", "olympics/routes")}
        >
          Move
        </button>
        <button onClick={() => plot.remove(index)}>Remove</button>
      </div>
    </>
  );
}
