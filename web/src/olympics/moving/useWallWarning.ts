import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { wallDamage } from "./harm";
import { ordersOf, type Route } from "./routes";
import type { Plot } from "./usePlot";

/** Where an order would take the ship, or null until the map that says so has come. */
type Foresight = (plot: Plot) => Route | null;

/** Gives an order that moves the ship. `control` names what was pressed. */
export type RequestMove = (control: string, order: string, foresee: Foresight) => void;

/** Whether the latest press only echoes the one before: a held key, or a double click. */
function useEcho() {
  const echo = useRef(false);
  useEffect(() => {
    const controller = new AbortController();
    const options = { capture: true, signal: controller.signal };
    addEventListener("keydown", (event) => (echo.current = event.repeat), options);
    addEventListener("click", (event) => (echo.current = event.detail > 1), options);
    return () => controller.abort();
  }, []);
  return echo;
}

/** Holds back an order that would damage the ship on the wall, until it is given a second time. */
export function useWallWarning(decision: string, plot: Plot, send: (order: string) => void) {
  const [last, hold] = useState<{ at: string; press: Parameters<RequestMove> } | null>(null);
  const echo = useEcho();
  const at = [decision, ...ordersOf(plot.route)].join();
  const [control, held, foresee] = last?.at === at ? last.press : [];
  const route = foresee?.(plot);
  const damage = route ? wallDamage(route, plot.guard) : 0;

  const waiting = held !== undefined && !damage;
  useLayoutEffect(() => hold(null), [at]);

  const release = (order: string) => {
    hold(null);
    send(order);
  };
  useLayoutEffect(() => {
    if (waiting && held && (route || plot.error)) release(held);
  });
  const request: RequestMove = (...press) => {
    const [, order] = press;
    if (damage && order === held && !echo.current) release(order);
    else if (plot.active && !waiting) hold({ at, press });
  };
  return {
    request,
    waiting,
    warning: damage ? { control, damage } : null,
    cancel: () => hold(null),
  };
}

export type WallWarning = ReturnType<typeof useWallWarning>;
