import { oneTo } from "../../ui/words";
import type { Warship } from "../types";
import { type Design, designOf } from "./design";

/** Each stands on the deck at the origin, with the bow to the right. */
const TOWERS: Record<Design["tower"], string> = {
  tripod:
    "M-7 0v-11h4v-4h9v4h3V0ZM-1-15v-14h-2.5v-4h3v-9h.8v9h3.2v4H.6v14ZM-9 0l8-29h1L-7.6 0ZM-4-38h8v.7h-8Z",
  pagoda:
    "M-8 0v-12h2v-6h-2v-1.5h3v-4h-2V-25h3v-4h-1.5v-1.5H-3V-35h2.5v-6h.8v6H3v4.5h2.5v1.5H4v4h3v1.5H5v4h3.5v1.5H6v6h4V0Z",
  block: "M-9 0v-21h3v-4h4v-3h5v3h3v4h3v2H8v8h3V0ZM-8-21v-18h.9v18ZM-11-34h7v.7h-7ZM-4-27h9v1h-9Z",
  spire:
    "M-7 0l2-20h-2v-1.5h3V-28h-2v-2h4.5v-10h.8v10H5v2H3v6.5h3v1.5H4v6h6v3H9v3h3V0ZM-5-36h8v.7h-8Z",
};

function Turret({ barrels, length }: { barrels: number; length: number }) {
  return (
    <>
      {oneTo(barrels).map((barrel) => (
        <path
          class="barrel"
          d={`M0 0h${length}`}
          transform={`translate(3 -2) rotate(${4 - barrel * 9})`}
        />
      ))}
      <path class="light" d="M-6 0v-4.4h8.5L6-2.4V0Z" />
    </>
  );
}

/** One end's turrets, each inner one firing over the last. `room` is the deck that they may take. */
function Battery(props: { turrets: number[]; from: number; room: number; design: Design }) {
  const { turrets, from, room, design } = props;
  const gap = Math.min(15, room / turrets.length);
  return (
    <>
      {turrets.toReversed().map((barrels, index) => {
        const rise = 1 + (turrets.length - 1 - index) * 3.6;
        return (
          <g transform={`translate(${from + 8 + index * gap} ${-rise}) scale(${design.bulk})`}>
            <path d={`M-4 0h8v${(rise + 2) / design.bulk}h-8Z`} />
            <Turret barrels={barrels} length={design.barrel} />
          </g>
        );
      })}
    </>
  );
}

/** A ship from the side, about 200 wide and 55 high, with the origin amidships on the waterline. */
export function Profile({ ship }: { ship: Warship }) {
  const design = designOf(ship);
  const { length, bulk, old, funnels } = design;
  const [half, deck, waist] = [length / 2, 7.5 * bulk, length * 0.165];
  const bow = old
    ? `L${half - 3} ${-deck - 1.5}Q${half - 4} -2 ${half} 1`
    : `Q${half * 0.8} ${-deck} ${half} ${-deck - 4}Q${half - 6} -4 ${half - 7} 1`;
  const funnel = old ? "M-2.4 0v-21h4.8V0Z" : "M-4 0l-1.5-18 8-2L5 0Z";
  const funnelAt = (number: number) => waist * (0.45 - (1.25 * number) / (funnels + 0.7));
  const room = half - waist - 20;
  return (
    <g class="profile">
      <g transform={`translate(0 ${-deck})`}>
        {oneTo(funnels).map((number) => (
          <g transform={`translate(${funnelAt(number)} 0) scale(${bulk})`}>
            <path class="fumes" d="M0-19c-3-8-10-5-15-9-4-3-9-1-14-3 5 6 10 4 14 7 4 3 8 1 11 6Z" />
            <path d={funnel} />
            <path
              class="band"
              d={old ? "M-2.4-18h4.8v2.5h-4.8Z" : "M-5.2-15l8.1-1.5.4 3-8.3 1.5Z"}
            />
          </g>
        ))}
        <path
          d="M-4 0v-11h2v-3h1.6v-17h.8v17H2v3h2V0ZM-3.5-26h7v.7h-7Z"
          transform={`translate(${5 - waist} 0) scale(${bulk})`}
        />
        <path
          d={TOWERS[design.tower]}
          transform={`translate(${waist - 10} 0) scale(${bulk * 1.08})`}
        />
        <path class="light" d={`M${-waist} 1v-4.5h5v-3H${waist - 6}v3h6V1Z`} />
        <path class="ports" d={`M${8 - waist} -3.5H${waist - 8}`} />
        <Battery turrets={design.fore} from={waist} room={room} design={design} />
        <g transform="scale(-1 1)">
          <Battery turrets={design.aft} from={waist} room={room} design={design} />
        </g>
      </g>
      <path
        class="hull"
        d={`M${4 - half} 1Q${-half} -2 ${-half} ${1 - deck}L${-waist} ${-deck}H${half * 0.4}${bow}Z`}
      />
      <path class="ports" d={`M${10 - half} ${-deck * 0.55}H${half - 14}`} />
      <path class="band" d={`M${2 - half} ${-deck}v-10h8l-2 2.2 2 2.3h-7.3v7Z`} />
      <path
        class="foam"
        d={`M${-half - 6} 1.5H${half + 2}q-4-5-12-2T${half - 40} 0H${-half + 8}q-8-2-14 1.5Z`}
      />
    </g>
  );
}

export function Silhouette({ ship }: { ship: Warship }) {
  return (
    <svg
      class="silhouette"
      viewBox="-102 -58 204 62"
      preserveAspectRatio="xMidYMax meet"
      aria-hidden="true"
    >
      <Profile ship={ship} />
    </svg>
  );
}
