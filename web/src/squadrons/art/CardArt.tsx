import type { ComponentChildren } from "preact";
import { oneTo } from "../../ui/words";
import type { Card } from "../types";

export const FLAME = "M0 0C-9 0-12-8-8-15c1 3 2 4 4 4-2-7 1-12 6-16 0 7 8 10 8 18C10-3 6 0 0 0Z";
export const BURST = "M0-16l4 9 9-6-3 10 10 3-10 4 4 10-10-5-4 9-4-10-10 5 5-9-11-4 11-3-4-10 9 5Z";
export const SPOUT = "M-13 0q6-4 5-18l4 7q0-12 4-22 3 10 4 20l4-8Q7-5 13 0Z";

const SHIP = "M-30-5h14v-3h7v-4h4v-7h5v7h3v-11h2v5h4v10h7v3h16l-6 7h-53ZM14-8l12-4 .5 1L16-7Z";
const ship = (x: number, y: number, scale = 1) => (
  <path class="steel" d={SHIP} transform={`translate(${x} ${y}) scale(${scale})`} />
);
const shell = (
  <>
    <path class="bright" d="M-4 9V-3q0-6 4-10 4 4 4 10V9Z" />
    <path class="hot" d="M-4 4h8v2.5h-8Z" />
  </>
);
const blaze = (path: string, at: string) => (
  <g transform={at}>
    <path class="hot" d={path} />
    <path class="bright" d={path} transform="scale(.55)" />
  </g>
);

function salvo({ calibre, hits }: Card) {
  const scale = 0.6 + Math.min(calibre, 18) * 0.035;
  return (
    <>
      <g transform={`translate(30 50) scale(${scale})`}>
        {oneTo(Math.min(hits, 4)).map((number) => (
          <g transform={`translate(6 -9) rotate(${4 - number * 11})`}>
            <path class="steel" d="M0-2.2h18v.7h16v3H18v.7H0Z" />
            <path class="bright" d="M35 0l8-4-1 2.5L58 0 42 1.5 43 4Z" />
          </g>
        ))}
        <path class="steel" d="M-22 0v-15l4-3H6l10 10v8Z" />
        <path class="line" d="M-17-13H4" />
      </g>
      <path class="steel" d="M-60 70V49H62L49 70Z" />
    </>
  );
}

const SCENES: Record<string, ComponentChildren> = {
  torpedo: (
    <>
      {ship(92, 19, 0.6)}
      <path class="water" d="M-200 20h520v50H-200Z" />
      <g transform="translate(64 40) rotate(-10)">
        <path class="pale" d="M-26-2-34-6v12l8-4 8 3h42a5 5 0 0 0 0-10h-42Z" />
        <path class="hot" d="M19-5h5a5 5 0 0 1 0 10h-5Z" />
        {oneTo(5).map((number) => (
          <circle
            class="line"
            cx={-33 - number * 6}
            cy={number % 2 ? -2 : 2}
            r={1 + number * 0.3}
          />
        ))}
      </g>
    </>
  ),
  bridge: (
    <>
      <path class="steel" d="M30 60V42h12V30h-4v-8h12v-8h5V3h2v11h7v8h12v8h-4v12h16v18Z" />
      <path class="line" d="M42 26h30M46 36h22" stroke-dasharray="3 2" />
      {blaze(BURST, "translate(78 24) scale(1.050)")}
    </>
  ),
  fire: (
    <>
      {blaze(FLAME, "translate(44 45) scale(1)")}
      {blaze(FLAME, "translate(68 44) scale(1.5)")}
      {ship(60, 50, 1.4)}
    </>
  ),
  evade: (
    <>
      <path class="line" d="M2 57q30 2 24-5t26-3" />
      {ship(80, 47)}
      <path class="pale" d={SPOUT} transform="translate(32 48) scale(1.2)" />
      <path class="pale" d={SPOUT} transform="translate(12 46) scale(.7)" />
    </>
  ),
  smoke: (
    <>
      {ship(82, 48)}
      {oneTo(7).map((number) => (
        <circle
          class="pale"
          opacity=".8"
          cx={84 - number * 10}
          cy={27 + (number % 3) * 6}
          r={4 + number * 2}
        />
      ))}
    </>
  ),
  dud: (
    <>
      <g transform="translate(60 33) rotate(200) scale(1.9)">{shell}</g>
      <path class="steel" d="M-60 70V46H46l5 4 4-5 5 4 4-3h116v24Z" />
      <path class="line" d="M42 38l-8-5M40 43h-9M74 40l9-4M73 13q8-2 6-6t8-4" />
    </>
  ),
  confusion: (
    <>
      {ship(28, 48, 0.7)}
      {ship(94, 48, 0.7)}
      <path class="line bold" d="M14 6q28 4 22 15t-6-5T62 8t28 17m-8-2 8 2 1-8" />
      <text x="60" y="42">
        ?
      </text>
    </>
  ),
  "damage-control": (
    <g transform="translate(60 30)">
      <circle class="ring" r="19" />
      <circle class="ring striped" r="19" pathLength={8} />
      <path class="bright" d="M-3-9h6v6h6v6H3v6h-6V3h-6v-6h6Z" />
    </g>
  ),
  reinforcement: (
    <>
      <circle class="bright" cx="88" cy="40" r="20" />
      <path class="water" d="M-200 44h520v30H-200Z" />
      {ship(22, 45, 0.5)}
      {ship(72, 51, 1.25)}
    </>
  ),
};

export function CardArt({ card }: { card: Card }) {
  return (
    <svg class="card-art" viewBox="0 0 120 60" aria-hidden="true">
      <path class="water" d="M-200 44h520v30H-200Z" />
      {card.kind === "salvo" ? salvo(card) : SCENES[card.kind]}
    </svg>
  );
}
