import { capitalize } from "../../ui/words";
import { Plan } from "../../squadrons/art/Plan";
import { HEADINGS } from "../../squadrons/sea/Waters";
import type { Range } from "../../squadrons/types";
import { RANGES } from "../../squadrons/view";
import type { Meeting } from "./types";

const SHIP = {
  name: "",
  navy: "",
  era: "",
  type: "BB",
  guns: 8,
  calibre: 15,
  hits: 9,
  points: 0,
  role: "line",
};
const ROW = 96;
const APART: Record<Range, number> = { close: 95, medium: 125, long: 155 };

/** Pairs of lead ships, and the range that their postures make. */
export function SeaDiagram({ meetings }: { meetings: Meeting[] }) {
  return (
    <svg class="postures" viewBox={`-200 0 400 ${ROW * meetings.length}`} aria-hidden="true">
      {meetings.map(({ postures, range }, row) => (
        <g transform={`translate(0 ${ROW * (row + 0.5)})`}>
          <path class="gap" d={`M${-APART[range]} 0H${APART[range]}`} />
          {postures.map((posture, side) => (
            <g
              transform={`scale(${side ? -1 : 1} 1) translate(${-APART[range]} 0) rotate(${HEADINGS[posture]}) scale(.62)`}
            >
              <Plan ship={SHIP} />
            </g>
          ))}
          <text y="-14">
            {capitalize(range)} range {RANGES[range].factor}
          </text>
          <text y="14">{postures.join(" + ")}</text>
        </g>
      ))}
    </svg>
  );
}
