import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { wallHarm } from "./harm";
import { ordersOf, type Route } from "./routes";
import type { Plot } from "./usePlot";

/** Where an order would take the ship, or null until the map that says so has come. */
type Foresight = (plot: Plot) => Route | null;

/** Gives an order that moves the ship. `control` names what was pressed. */
export type RequestMove = (control: string, order: string, foresee: Foresight) => void;

/** A request that is being held back. */
interface Press {
  /** The decision and plotted route that it was made for. */
  at: string;
  control: string;
  order: string;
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
  const at = [decision, ...ordersOf(plot.route)].join();
  const held = last?.at === at ? last : null;
  const route = held?.foresee(plot);
  const harm = route && wallHarm(route);

  const waiting = held !== null && !harm;
  useLayoutEffect(() => hold(null), [at]);

  const release = (order: string) => {
    hold(null);
    send(order);
  };
  useLayoutEffect(() => {
    if (waiting && (route || plot.error)) release(held.order);
  });
  const request: RequestMove = (control, order, foresee) => {
    if (harm && order === held?.order && !isRepeat.current) release(order);
    else if (plot.active && !waiting) hold({ at, control, order, foresee });
  };
  return {
    request,
    waiting,
    warning: held && harm ? { control: held.control, harm } : null,
    cancel: () => hold(null),
  };
}

export type WallWarning = ReturnType<typeof useWallWarning>;
