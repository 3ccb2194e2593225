import type { Ship, System } from "../types";
import { boxStates, type Harm, wearText } from "./harm";

interface Props {
  system: System;
  ship?: Ship;
  harm?: Harm;
}

/** A system's boxes, crossed off from the left. Those of a rated system hold their ratings. */
export function Boxes({ system, ship, harm }: Props) {
  const wear = {
    full: system.boxes,
    left: ship?.boxes[system.id] ?? system.boxes,
    fresh: harm?.systems.get(system.name) ?? 0,
  };
  return (
    <span class="boxes" role="img" aria-label={wearText(wear)}>
      {boxStates(wear).map((state, box) => (
        <i class={state}>{system.track?.[box]}</i>
      ))}
    </span>
  );
}
