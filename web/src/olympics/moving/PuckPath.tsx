import { lineThrough, onHex } from "../hex";
import type { Hex, Moment } from "../types";

interface Props {
  hexes: Hex[];
  goals: (Moment & { hex: Hex })[];
  turn: number;
}

/** Where the puck will go, and when it will score. */
export function PuckPath({ hexes, goals, turn }: Props) {
  const end = hexes.at(-1);
  if (!end || hexes.length < 2) return null;
  return (
    <g class="puck-path">
      <path d={lineThrough(hexes)} />
      <circle r=".4" transform={onHex(end)} />
      {goals.map((goal) => (
        <g transform={onHex(goal.hex)}>
          <text class="label" y="-4">
            Goal: {goal.turn === turn ? "" : "next turn, "}impulse {goal.impulse}
          </text>
        </g>
      ))}
    </g>
  );
}
