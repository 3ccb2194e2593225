import { ShipArt } from "../art/ShipArt";
import { lineThrough, onHex } from "../hex";
import type { Rink } from "../types";
import { Gates } from "./Gates";
import { Ice } from "./Ice";
import { Snow } from "./Snow";
import { PuckPiece } from "./Units";

const NO_WORDS = { goal: "", rule: "", line: "" };

/** A made-up corner of a rink, for the picture alone. */
const SCENE: Rink = {
  columns: 36,
  rows: 16,
  poles: [],
  events: [
    { id: "a", name: "Bobsled", kind: "gates", ...NO_WORDS, gates: [["2403", "2405"]] },
    { id: "b", name: "Slalom", kind: "gates", ...NO_WORDS, gates: [["2109", "2112"]] },
    { id: "c", name: "Hockey", kind: "nets", ...NO_WORDS, gates: [["3305", "3308"]] },
  ],
};
const DRIFT = ["3011", "3010", "3012", "2911", "2912", "3111", "3112"];

export function Cover() {
  return (
    <svg
      class="cover"
      viewBox="3 0.5 50 22"
      preserveAspectRatio="xMaxYMid slice"
      aria-hidden="true"
    >
      <Ice rink={SCENE} />
      <Snow snow={Object.fromEntries(DRIFT.map((hex) => [hex, 2]))} />
      <Gates rink={SCENE} />
      <g class="tracks">
        <path d={lineThrough(["1116", "2708"])} />
        <path d={lineThrough(["1000", "2005"])} />
      </g>
      <path class="beam" d={lineThrough(["2708", "3006"])} />
      <g transform={`${onHex("2005", "C")} scale(2.2)`}>
        <ShipArt hull="federation" />
      </g>
      <g transform={`${onHex("2708", "B")} scale(2.8)`}>
        <ShipArt hull="orion" />
      </g>
      <PuckPiece hex="3006" near={["3006"]} />
    </svg>
  );
}
