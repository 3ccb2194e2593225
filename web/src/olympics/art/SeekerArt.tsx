/** Drawings of seekers, bow up and measured in hexes. `--seat` colours them. */
import type { Seeker } from "../types";

/** A torpedo with this warhead, or a greater one, is drawn at its largest. */
const GREATEST_WARHEAD = 50;

function Drone() {
  return (
    <>
      <path class="exhaust" d="M-.25.6h.5L0 1.6z" />
      <path class="body" d="M0-1.1l.34.6v.7l.46.6H-.8l.46-.6v-.7z" />
    </>
  );
}

function Plasma({ warhead }: { warhead: number }) {
  const size = 0.55 + 0.75 * Math.sqrt(Math.min(1, warhead / GREATEST_WARHEAD));
  return (
    <g transform={`scale(${size})`}>
      <path
        class="body"
        d="M-.75 0a.75.75 0 0 1 1.5 0Q.75.7.55 1.35L.3.95 0 1.95-.3.95l-.25.4Q-.75.7-.75 0z"
      />
      <circle class="exhaust" r=".54" />
      <path class="core" d="M0-.48l.13.35L.48 0 .13.13 0 .48-.13.13-.48 0l.35-.13z" />
    </g>
  );
}

function Shuttle() {
  return (
    <>
      <path class="exhaust" d="M-.76.75h.36l-.18.6zM.4.75h.36l-.18.6z" />
      <path class="body" d="M-.24-.9h.48l.26.4v.55L.8 0v.8H.38V.66h-.76V.8H-.8V0l.3.05V-.5z" />
      <path class="core" d="M-.16-.66h.32l.14.3h-.6z" />
    </>
  );
}

/** A shuttle that broadcasts, to draw seekers off its ship. */
function Weasel() {
  const waves = "M1-.65a1.2 1.2 0 0 1 0 1.3M1.3-.95a1.6 1.6 0 0 1 0 1.9";
  return (
    <>
      <path class="waves" d={waves} />
      <path class="waves" d={waves} transform="scale(-1 1)" />
      <g transform="scale(.9)">
        <Shuttle />
      </g>
    </>
  );
}

/** The biathlon's target, which belongs to no seat. */
function Target() {
  return (
    <g class="bullseye">
      <path class="streaks" d="M-.5 1.15v.5M0 1.25v.9M.5 1.15v.5" />
      <circle class="rim" r=".95" />
      <circle r=".72" />
      <circle class="core" r=".48" />
      <circle r=".24" />
    </g>
  );
}

const PLAIN_KINDS = new Map([
  ["shuttle", Shuttle],
  ["weasel", Weasel],
  ["target", Target],
]);

export function SeekerArt({ kind = "drone", warhead }: Pick<Seeker, "kind" | "warhead">) {
  const Art = PLAIN_KINDS.get(kind) ?? Drone;
  return (
    <g class="seeker-art" data-kind={kind}>
      {kind === "plasma" ? <Plasma warhead={warhead || GREATEST_WARHEAD / 2} /> : <Art />}
    </g>
  );
}
