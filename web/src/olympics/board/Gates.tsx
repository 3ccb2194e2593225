import { centre, lineThrough, onHex } from "../hex";
import type { Gate, Progress, Rink, RinkEvent } from "../types";
import { type Look, lookOf } from "./looks";
import { GATE_LABEL_DROP } from "./tags";

function Label({ gate: [, bottom], text }: { gate: Gate; text: string }) {
  return (
    <g transform={onHex(bottom)}>
      <text class="label" y={GATE_LABEL_DROP}>
        {text}
      </text>
    </g>
  );
}

function Flags({ gate, look }: { gate: Gate; look: Look }) {
  return (
    <>
      <path class="band" d={lineThrough(gate)} />
      <path class="tape" d={lineThrough(gate)} />
      {gate.map((pole) => (
        <g transform={onHex(pole)}>
          <path class="flag-shadow" d={`${look.flag}M0 0v-2`} transform="scale(1 -.3) skewX(-30)" />
          <path class="flag" d={look.flag} />
          <path class="mast" d="M0 0v-2.1" />
          <circle class="pole" r=".3" />
        </g>
      ))}
    </>
  );
}

/** A net opens toward the middle of the rink. */
function Net({ gate: [top, bottom], rink }: { gate: Gate; rink: Rink }) {
  const height = centre(bottom).y - centre(top).y;
  const opensRight = centre(top).x < 0.75 * rink.columns;
  const cage = `M0 0h-.8q-1 0-1 1v${height - 2}q0 1 1 1h.8`;
  return (
    <g transform={`${onHex(top)} scale(${opensRight ? 1 : -1} 1)`}>
      <path class="crease" d={`M0 0a1 1 0 0 1 0 ${height}`} />
      <path class="cage" d={cage} />
      <path d={cage} fill="url(#mesh)" />
      <path class="crossbar" d={`M0 0v${height}`} />
      <circle class="pole" r=".34" />
      <circle class="pole" r=".34" cy={height} />
    </g>
  );
}

export function gateName(event: RinkEvent, index: number, progress?: Progress): string {
  if (event.kind === "nets")
    return progress?.next?.includes(index) ? "Next net" : `${event.name} net`;
  return event.ordered ? `${event.name} ${index + 1}` : event.name;
}

interface Props {
  rink: Rink;
  progress?: Record<string, Progress>;
  /** The ship whose passes are ticked. */
  unit?: string;
  /** In play, the names are laid out with the other labels. */
  unnamed?: boolean;
}

export function Gates({ rink, progress, unit = "", unnamed }: Props) {
  const draw = (event: RinkEvent, gate: Gate, index: number) => {
    const look = lookOf(event, rink.events);
    const { next, passed } = progress?.[event.id] ?? {};
    const name = !unnamed && (
      <Label gate={gate} text={gateName(event, index, progress?.[event.id])} />
    );
    if (event.kind === "nets") {
      const isNext = next?.includes(index);
      return (
        <g class={`gate ${look.tone} ${next && !isNext ? "resting" : ""}`}>
          <Net gate={gate} rink={rink} />
          {name}
        </g>
      );
    }
    const [top, bottom] = gate;
    const done = passed?.[unit]?.[index];
    return (
      <g class={`gate ${look.tone}`}>
        <Flags gate={gate} look={look} />
        {name}
        {done && (
          <g
            class="passed"
            transform={`${onHex(top)} translate(0 ${(centre(bottom).y - centre(top).y) / 2})`}
          >
            <circle r=".7" />
            <path d="M-.35 0l.25.28.45-.55" />
          </g>
        )}
      </g>
    );
  };
  return (
    <g>
      <pattern id="mesh" width=".4" height=".4" patternUnits="userSpaceOnUse">
        <path d="M0 0l.4.4M.4 0 0 .4" />
      </pattern>
      {rink.events.flatMap((event) => event.gates?.map((gate, index) => draw(event, gate, index)))}
    </g>
  );
}
