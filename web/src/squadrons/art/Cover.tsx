import type { Warship } from "../types";
import { BURST, SPOUT } from "./CardArt";
import { Profile } from "./Profile";

const ship = (
  navy: string,
  type: string,
  guns: number,
  calibre: number,
  hits: number,
): Warship => ({
  ...{ name: "", era: "WWII", points: 0, role: "line" },
  ...{ navy, type, guns, calibre, hits },
});

export function Cover() {
  return (
    <svg class="dusk" viewBox="0 0 400 180" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <linearGradient id="dusk-sky" x2="0" y2="1">
        <stop stop-color="#1b3a68" />
        <stop offset=".6" stop-color="#c9705a" />
        <stop offset="1" stop-color="#ffcf7d" />
      </linearGradient>
      <linearGradient id="dusk-sea" x2="0" y2="1">
        <stop stop-color="#35648f" />
        <stop offset="1" stop-color="#0e2140" />
      </linearGradient>
      <path fill="url(#dusk-sky)" d="M0 0h400v112H0Z" />
      <circle fill="#ffe9b0" cx="268" cy="104" r="24" />
      <path fill="#fff2" d="M20 44h110l-18 5H44ZM230 58h140l-30 5h-84ZM160 28h90l-20 4h-52Z" />
      <path fill="url(#dusk-sea)" d="M0 112h400v68H0Z" />
      <path
        stroke="#ffd98c88"
        d="M246 116h44m-38 5h32m-36 6h26m6 0h14m-38 7h24m-16 8h20m-26 9h14"
      />
      <g transform="translate(338 114) scale(-.42 .42)">
        <Profile ship={ship("Japan", "BB", 8, 14, 6)} />
      </g>
      <g transform="translate(52 114) scale(.36)">
        <Profile ship={ship("UK", "CA", 8, 8, 3)} />
      </g>
      <path fill="#f3f8ff" d={SPOUT} transform="translate(306 118) scale(.7)" />
      <path fill="#f3f8ff" d={SPOUT} transform="translate(378 119) scale(.55)" />
      <path fill="none" stroke="#ffe9b0" stroke-dasharray="1 4" d="M224 114Q285 20 338 100" />
      <g transform="translate(142 148) scale(1.3)">
        <Profile ship={ship("US", "BB", 9, 16, 10)} />
      </g>
      <path fill="#ff8a2b" d={BURST} transform="translate(218 121) scale(.7)" />
      <path fill="#fff0b8" d={BURST} transform="translate(217 122) scale(.4)" />
    </svg>
  );
}
