import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { wallHarm } from "./harm";
import type { Route } from "./routes";
import type { Plot } from "./usePlot";

/** The order that a press means and where it would take the ship, or null until the plan has come. */
type Foresight = (plot: Plot) => { order: string; route: Route } | null;

/** Gives an order that moves the ship. `control` names what was pressed. */
export type RequestMove = (control: string, foresee: Foresight) => void;

/** A request that is being held back. */
interface Press {
  /** The decision and the stops that it was made for. */
  at: string;
  control: string;
  foresee: Foresight;
}

/** Whether the latest press only repeats the one before: a held key, or a double click. */
function useIsRepeat() {
  const isRepeat = useRef(false);
  useEffect(() => {
    const controller = new AbortController();
    const options = { capture: true, signal: controller.signal };
    addEventListener("keydown", (event) => (isRepeat.current = event.repeat), options);
    addEventListener("click", (event) => (isRepeat.current = event.detail > 1), options);
    return () => controller.abort();
  }, []);
  return isRepeat;
}

/** Holds back an order that would damage the ship on the wall, until it is given a second time. */
export function useWallWarning(decision: string, plot: Plot, send: (order: string) => void) {
  const [last, hold] = useState<Press | null>(null);
  const isRepeat = useIsRepeat();
  const at = JSON.stringify([decision, plot.stops]);
  const held = last?.at === at ? last : null;
  const foreseen = held?.foresee(plot);
  const harm = foreseen && wallHarm(foreseen.route);

  const waiting = held !== null && !harm;
  useLayoutEffect(() => hold(null), [at]);

  const release = () => {
    hold(null);
    if (foreseen) send(foreseen.order);
  };
  useLayoutEffect(() => {
    if (waiting && (foreseen || plot.plan || plot.error)) release();
  });
  const request: RequestMove = (control, foresee) => {
    if (harm && control === held?.control && !isRepeat.current) release();
    else if (plot.active && !waiting) hold({ at, control, foresee });
  };
  return {
    request,
    waiting,
    warning: held && harm ? { control: held.control, harm } : null,
    cancel: () => hold(null),
  };
}

export type WallWarning = ReturnType<typeof useWallWarning>;
