import type { Report, Voice } from "./types";

const WIDTH = 280;
const HEIGHT = 130;
const PAD = { left: 30, right: 10, top: 12, bottom: 18 };
const MOST_LABELS = 8;

interface Props {
  report: Report;
  voice: Voice;
}

/** The estimate through the game. Each stretch is coloured by what moved it. */
export function Graph({ report, voice }: Props) {
  const { steps, result, costly } = report;
  const values = [...steps.map(({ expected }) => expected), result];
  const most = voice.most ?? 2 * Math.ceil(Math.max(1, ...values) / 2);
  const x = (index: number) =>
    PAD.left + ((WIDTH - PAD.left - PAD.right) * index) / Math.max(1, steps.length);
  const y = (value: number) =>
    HEIGHT - PAD.bottom - ((HEIGHT - PAD.top - PAD.bottom) * Math.max(0, value)) / most;
  const turns = steps.flatMap(({ turn }, index) =>
    turn > 0 && turn !== steps[index - 1]?.turn ? [{ turn, index }] : [],
  );
  const labelled = turns.filter((_, place) => place % Math.ceil(turns.length / MOST_LABELS) === 0);
  const summary = `${voice.measure} through the game, from ${voice.figure(report.start)} to ${voice.figure(result)}`;
  return (
    <svg class="graph" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={summary}>
      {[0, most / 2, most].map((level) => (
        <g class="axis">
          <path d={`M${PAD.left} ${y(level)}H${WIDTH - PAD.right}`} />
          <text x={PAD.left - 4} y={y(level) + 3} text-anchor="end">
            {voice.figure(level).replace(/\.0$/, "")}
          </text>
        </g>
      ))}
      {labelled.map(({ turn, index }, place) => (
        <g class="axis">
          <path d={`M${x(index)} ${y(0)}v4`} />
          <text x={x(index)} y={HEIGHT - 3} text-anchor={place ? "middle" : "end"}>
            {place ? turn : `turn ${turn}`}
          </text>
        </g>
      ))}
      {steps.map((step, index) => {
        const [from, to] = [x(index), x(index + 1)];
        const end = `${to} ${y(values[index + 1] ?? 0)}`;
        const other = step.luck ? "luck" : "rest";
        const chose =
          step.choice && step.luck ? `${(from + to) / 2} ${y(step.expected + step.choice)}` : end;
        return (
          <g class="stretch">
            <title>{`${voice.when(step)}: ${voice.figure(step.expected)}`}</title>
            <path
              class={step.choice ? "choices" : other}
              d={`M${from} ${y(step.expected)}L${chose}`}
            />
            {chose !== end && <path class={other} d={`M${chose}L${end}`} />}
          </g>
        );
      })}
      {costly.map(({ step }, rank) => (
        <g class="flag" transform={`translate(${x(step)} ${y(values[step] ?? 0)})`}>
          <circle r="7" />
          <text y="3.5">{rank + 1}</text>
        </g>
      ))}
    </svg>
  );
}
