import { useState } from "preact/hooks";
import { centre, lineThrough, onHex } from "../hex";
import type { Entry, Hex, View } from "../types";
import { impulsesSince } from "../view";

/** By this many impulses of playback, every animation is over. */
const LIFETIME = 28;
const BURST = "M0-2 .45-.8 1.7-1.1.9 0l.8 1.1L.45.8 0 2-.45.8-1.7 1.1-.9 0l-.8-1.1 1.25.3z";
const SHOTS = new Set(["fire", "pulse", "break", "cast", "displace"]);
const RIPPLES = new Set(["displaced", "melt", "land", "raid", "cloak-on", "uncloaked", "esg-up"]);
const DRAWN = new Set([
  ...[...SHOTS, ...RIPPLES],
  ...["seeker-hit", "seeker-gone", "push", "destroyed", "explosion", "esg-hit", "craft-hit"],
  ...["weasel-hit", "dragged"],
]);

/** The unit that an entry puts in its hex, if it does. */
export function placedBy({ kind, unit, seeker }: Entry): string | undefined {
  if (kind === "launch" || kind === "craft-launch") return seeker;
  return ["place", "move", "displaced", "target"].includes(kind) ? unit : undefined;
}

interface Props {
  entry: Entry;
  log: Entry[];
  view: View;
}

/** Where a unit was when the entry was written. */
function whereWas(name: string | undefined, { entry, log, view }: Props): Hex | null {
  if (!name) return null;
  const last = log.findLast((earlier) => earlier.id <= entry.id && placedBy(earlier) === name);
  return last?.hex ?? view.units[name]?.hex ?? null;
}

function Burst({ hex, size }: { hex: Hex; size: number }) {
  return (
    <g transform={`${onHex(hex)} scale(${size})`}>
      <path class="burst" d={BURST} />
    </g>
  );
}

function Drawing({ entry, from, to }: { entry: Entry; from: Hex; to: Hex }) {
  const { kind, amount = 0, weapon = "", direction } = entry;
  const hit = amount > 0 && <Burst hex={to} size={Math.min(1.6, 0.6 + amount / 20)} />;
  if (SHOTS.has(kind)) {
    const line = lineThrough([from, to]);
    const look = weapon.startsWith("phaser") ? "volley" : "volley heavy";
    return (
      <g class={look} data-weapon={kind === "pulse" ? "ppd" : weapon}>
        <path class="trace" d={line} />
        <path class="bolt" d={line} pathLength={1} />
        {hit}
      </g>
    );
  }
  if (RIPPLES.has(kind))
    return <circle class="blast ripple" cx={centre(to).x} cy={centre(to).y} r="2.6" />;
  switch (kind) {
    case "push":
      return (
        <g transform={onHex(from, direction)}>
          <path class="shove" d="M-1 2.6l1-1 1 1M-1 3.6l1-1 1 1" />
        </g>
      );
    case "destroyed":
      return (
        <>
          <circle class="blast" cx={centre(from).x} cy={centre(from).y} r="4" />
          <Burst hex={from} size={2.2} />
        </>
      );
    case "dragged":
    case "weasel-hit":
    case "seeker-gone":
      return <Burst hex={from} size={0.5} />;
    default:
      return hit || null;
  }
}

/** One entry's animation. It plays once, and only for a fresh entry, so seeking in a replay starts none. */
function Effect(props: Props) {
  const { entry, view } = props;
  const age = impulsesSince(entry, view);
  const [[from, to]] = useState(() =>
    age > 1
      ? []
      : [whereWas(entry.unit, props) ?? entry.hex, whereWas(entry.target, props) ?? entry.hex],
  );
  if (!from) return null;
  return (
    <g class={age > 1 ? "effect" : "effect fresh"} data-kind={entry.kind}>
      <Drawing entry={entry} from={from} to={to ?? from} />
    </g>
  );
}

/** Fire and explosions, drawn from the end of the log. */
export function Effects({ log, view }: Omit<Props, "entry">) {
  const recent = log.slice(log.findLastIndex((entry) => impulsesSince(entry, view) > LIFETIME) + 1);
  // Effects are not keyed by log id: ids differ by seat, so they would play again when a shared screen changes seats.
  const byKey = new Map(
    recent
      .filter((entry) => DRAWN.has(entry.kind))
      .map((entry) => [
        `${entry.turn}.${entry.impulse} ${entry.unit} ${entry.target} ${entry.seeker} ${entry.text}`,
        entry,
      ]),
  );
  return (
    <g>
      {[...byKey].map(([key, entry]) => (
        <Effect key={key} entry={entry} log={log} view={view} />
      ))}
    </g>
  );
}
