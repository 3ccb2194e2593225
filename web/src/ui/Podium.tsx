/** A podium, and its medals. They use no style sheet, so the markup can be saved as a picture. */
import { allOf } from "./words";

export const MEDALS = ["gold", "silver", "bronze"] as const;
export type MedalName = (typeof MEDALS)[number];

const METALS: Record<MedalName, string> = { gold: "#ffc933", silver: "#cfd8e3", bronze: "#e09a5f" };
const NAVY = "#0e2140";
const FONT = "Barlow, system-ui, sans-serif";

const WIDTH = 480;
const STEP_WIDTH = 144;
const STEPS: Record<MedalName, { x: number; height: number }> = {
  silver: { x: 96, height: 66 },
  gold: { x: 240, height: 92 },
  bronze: { x: 384, height: 48 },
};
const HEADING = 76;
const FLOOR = 18;
const PLATE = { width: 132, height: 42, gap: 5 };
/** Of a larger tie, the last plate counts the rest. */
const MOST_PLATES = 4;

export interface Medallist {
  name: string;
  /** In words, such as "7 points". */
  score: string;
  medal: MedalName;
  /** Behind the name, which is white. */
  colour?: string;
}

/** Text that is cut short to `most` letters, and squeezed if it might still pass `width`. */
function fitted(text: string, size: number, width: number, most: number) {
  const letters = [...text];
  const shown = letters.length > most ? [...letters.slice(0, most - 1), "…"] : letters;
  const squeeze = { textLength: width, lengthAdjust: "spacingAndGlyphs" };
  const isLong = shown.length * size * 0.58 > width;
  return { "font-size": size, ...(isLong && squeeze), children: shown.join("") };
}

function Disc({ medal }: { medal: MedalName }) {
  return (
    <>
      <circle r="15" fill={METALS[medal]} stroke={NAVY} stroke-opacity=".45" stroke-width="2" />
      <text y="7" fill={NAVY} font-size="20" font-weight="700" text-anchor="middle">
        {MEDALS.indexOf(medal) + 1}
      </text>
    </>
  );
}

/** A medal that stands in a line of text. Its number tells it apart without colour. */
export function Medal({ medal }: { medal: MedalName }) {
  return (
    <svg
      class="medal"
      viewBox="-16 -26 32 42"
      width="1.2em"
      height="1.6em"
      role="img"
      aria-label={`${medal} medal`}
    >
      <path d="M-13-26h10l3 6 3-6h10L4-10h-8z" fill="#3f7fd6" />
      <Disc medal={medal} />
    </svg>
  );
}

type Plate = Omit<Medallist, "medal">;

function platesOf(sharers: Medallist[]): Plate[] {
  if (sharers.length <= MOST_PLATES) return sharers;
  const rest = sharers.slice(MOST_PLATES - 1);
  const more = { name: `and ${rest.length} more`, score: rest[0]?.score ?? "" };
  return [...sharers.slice(0, MOST_PLATES - 1), more];
}

function Step({ medal, plates }: { medal: MedalName; plates: Plate[] }) {
  const { height } = STEPS[medal];
  const left = -STEP_WIDTH / 2;
  return (
    <>
      <rect x={left + 1} y={-height} width={STEP_WIDTH - 2} height={height} fill="#dcebfa" />
      <rect x={left + 1} y={-height} width={STEP_WIDTH - 2} height="6" fill={METALS[medal]} />
      <g transform={`translate(0 ${3 - height / 2})`} opacity={plates.length ? 1 : 0.3}>
        <Disc medal={medal} />
      </g>
      {plates.map(({ name, score, colour = "#27467a" }, index) => (
        <g
          transform={`translate(0 ${-height - (plates.length - index) * (PLATE.height + PLATE.gap)})`}
          fill="#fff"
        >
          <rect
            x={-PLATE.width / 2}
            width={PLATE.width}
            height={PLATE.height}
            rx="7"
            fill={colour}
          />
          <text y="19" font-weight="600" {...fitted(name, 17, PLATE.width - 12, 18)} />
          <text y="35" {...fitted(score, 13, PLATE.width - 12, 22)} />
        </g>
      ))}
    </>
  );
}

interface Props {
  title: string;
  subtitle?: string;
  /** Those who tie share a step, and a step may be empty. */
  medallists: Medallist[];
}

export function Podium({ title, subtitle = "", medallists }: Props) {
  const steps = MEDALS.map((medal) => {
    const sharers = medallists.filter((one) => one.medal === medal);
    return { medal, sharers, plates: platesOf(sharers) };
  });
  const tops = steps.map(
    ({ medal, plates }) => STEPS[medal].height + plates.length * (PLATE.height + PLATE.gap),
  );
  const floor = HEADING + Math.max(...tops);
  const said = steps.flatMap(({ medal, sharers }) =>
    sharers.length ? `${medal} for ${allOf(sharers.map(({ name }) => name))}` : [],
  );
  return (
    <svg
      xmlns="http://www.w3.org/2000/svg"
      class="podium"
      viewBox={`0 0 ${WIDTH} ${floor + FLOOR}`}
      role="img"
      aria-label={`${title}: ${said.join("; ") || "no medals"}`}
      font-family={FONT}
      text-anchor="middle"
    >
      <rect width={WIDTH} height={floor + FLOOR} rx="12" fill={NAVY} />
      <path d={`M210 0h60L330 ${floor}H150z`} fill="#fff" opacity=".06" />
      <g transform={`translate(${WIDTH / 2} 0)`}>
        <text y="36" fill={METALS.gold} font-weight="600" {...fitted(title, 24, 380, 48)} />
        <text y="57" fill="#a9c8ee" {...fitted(subtitle, 14, 440, 70)} />
      </g>
      {steps.map(({ medal, plates }) => (
        <g transform={`translate(${STEPS[medal].x} ${floor})`}>
          <Step medal={medal} plates={plates} />
        </g>
      ))}
    </svg>
  );
}
