import { useRef } from "preact/hooks";
import { angleOf, centre, distance, lineThrough, onHex } from "../hex";
import type { Facing, Hex, Pose, State } from "../types";
import { shipsOf } from "../view";
import { ShipArt } from "./ShipArt";

/** An angle for the facing that is reached from the last one by the shorter way round. */
function useAngle(facing: Facing): number {
  const angle = useRef(angleOf(facing));
  angle.current = angleOf(facing) + 360 * Math.round((angle.current - angleOf(facing)) / 360);
  return angle.current;
}

function slide(hex: Hex, angle = 0) {
  const { x, y } = centre(hex);
  return { transform: `translate(${x}px, ${y}px) rotate(${angle}deg)` };
}

export function ShipPiece({
  type,
  hex,
  facing,
  state = "",
}: Pose & { type: string; state?: string }) {
  return (
    <g class={`piece ship ${state}`} style={slide(hex, useAngle(facing))} data-hex={hex}>
      <circle class="halo" r="1.55" />
      <path class="bow" d="M0-2.3l.45.65h-.9z" />
      <g transform="scale(1.35)">
        <ShipArt type={type} />
      </g>
    </g>
  );
}

/** The puck and its label keep clear of the ships, whose hexes are `near`. */
export function PuckPiece({ hex, near }: { hex: Hex; near: Hex[] }) {
  const labelled = near.every((other) => distance(centre(other), centre(hex)) > 4);
  return (
    <g class="piece puck" style={slide(hex)}>
      <g transform={near.includes(hex) ? "translate(1.1 1.1)" : undefined}>
        <circle class="ring" r=".62" />
        <circle r=".44" />
        <circle class="face" r=".26" />
      </g>
      {labelled && (
        <text class="label" y="1.4">
          Puck
        </text>
      )}
    </g>
  );
}

export function Ghost({ type, hex, facing }: Pose & { type: string }) {
  return (
    <g class="ghost" transform={`${onHex(hex, facing)} scale(1.25)`}>
      <ShipArt type={type} />
    </g>
  );
}

export function Units({ state }: { state: State }) {
  const { puck } = state.units;
  const ships = shipsOf(state);
  const carrier = puck.held_by && state.units[puck.held_by]?.hex;

  return (
    <g>
      {carrier && puck.hex && <path class="beam" d={lineThrough([carrier, puck.hex])} />}
      {ships.map(([name, { hex, facing, type, destroyed, tumbling }]) => {
        const state = destroyed ? "wrecked" : tumbling ? "tumbling" : "";
        return hex && <ShipPiece key={name} {...{ hex, facing, type, state }} />;
      })}
      {puck.hex && (
        <PuckPiece key="puck" hex={puck.hex} near={ships.flatMap(([, ship]) => ship.hex ?? [])} />
      )}
    </g>
  );
}
