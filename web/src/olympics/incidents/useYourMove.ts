import { useEffect, useRef } from "preact/hooks";
import { useSitting } from "../../table/session";
import { play } from "../../ui/sound";
import type { Entry, View } from "../types";
import { isContested } from "../view";
import { SOUNDS } from "./sounds";

/** A player who has waited less than this is still looking. */
const LOOKS_AWAY_MS = 1500;

/** Chimes when a player among rivals is asked again after a wait, once the screen has told all of the `log`. */
export function useYourMove(view: View, log: Entry[]): void {
  const table = useSitting()?.table;
  const isAsked = !!table?.question && log.length >= table.log.length && isContested(view);
  const waitingSince = useRef(Infinity);
  useEffect(() => {
    if (!isAsked) waitingSince.current = performance.now();
    else if (performance.now() - waitingSince.current > LOOKS_AWAY_MS) play(SOUNDS.yourMove);
  }, [isAsked]);
}
