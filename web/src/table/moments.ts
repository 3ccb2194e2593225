/** A moment of a game as a link names it: the turn, and after a dot a step within it. */
import { useState } from "preact/hooks";
import { useSitting } from "./session";

export const LATEST = "latest";

function rank(moment: string): number {
  const [turn = NaN, step = 0] = moment.split(".").map(Number);
  return turn * 1000 + step;
}

/** The first of `moments` that is not before the wanted one, or failing that the last. */
export function placeOf(moments: string[], wanted: string): number {
  const place = moments.findIndex((moment) => rank(moment) >= rank(wanted));
  return place < 0 ? Math.max(0, moments.length - 1) : place;
}

/** Where a replay stands: at the address's moment, or its end, until the player seeks another. */
export function useFrame(moments: string[], fromStart: boolean) {
  const linked = useSitting()?.moment ?? LATEST;
  const [sought, setSought] = useState<{ linked: string; frame: number }>();
  const first = fromStart ? 0 : placeOf(moments, linked);
  const seek = (frame: number) => setSought({ linked, frame });
  return [sought?.linked === linked ? sought.frame : first, seek] as const;
}
