import { useState } from "preact/hooks";
import { recall, remember } from "../net/storage";

export function isPreferred(name: string, usually: boolean): boolean {
  const kept = recall(name);
  return kept ? kept === "on" : usually;
}

/** A switch that this browser remembers, and the function that flips it. */
export function usePreference(
  name: string,
  { usually }: { usually: boolean },
): [boolean, () => void] {
  const [on, setOn] = useState(() => isPreferred(name, usually));
  const flip = () => {
    remember(name, on ? "off" : "on");
    setOn(!on);
  };
  return [on, flip];
}
