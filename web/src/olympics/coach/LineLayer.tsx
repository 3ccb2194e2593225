/** A line of play on the ice: the ships' routes, the puck's glides, and a badge for each thing of note. */
import type { LineMark } from "../../net/schema";
import { lookOf } from "../board/looks";
import { centre, lineThrough } from "../hex";
import type { RinkEvent, View } from "../types";
import { Trail } from "./Advised";
import { glidesOf, type Line, pathOf, type Side } from "./lines";

const ICONS: Record<LineMark["kind"], string> = {
  start: "M7 4v16l13-8Z",
  point: "",
  shot: "M7 14a3 3 0 1 0 0 6 3 3 0 0 0 0-6zM11 13l9-9M13 4h7v7",
  het: "M19 12a7 7 0 1 1-3-5.7M17 2v5h-5",
  roll: "M5 5h14v14H5zM9 9h.1M15 15h.1M12 12h.1",
  mishap: "M12 4v10m0 5v.1",
};
const BADGE = 1.25;
/** From a badge to the hex that it marks. */
const STEM = 2.9;

export function iconOf({ kind, event }: LineMark, events: RinkEvent[]): string {
  const won = events.find(({ id }) => id === event);
  return won ? lookOf(won, events).icon : ICONS[kind];
}

interface Props {
  start: View;
  line: Line;
  side: Side;
}

export function Routes({ start, line, side }: Props) {
  const paths = Object.keys(start.own).map((unit) =>
    pathOf(unit, start.units[unit]?.hex, line.log),
  );
  return (
    <>
      {paths.map((path) => path.length > 1 && <Trail path={path} look={side} />)}
      {glidesOf(start, line.log).map((glide) => (
        <path class={`glide ${side}`} d={lineThrough(glide)} />
      ))}
    </>
  );
}

/** Each stands clear of its hex and of those before it, and inside the rink. */
function spotsOf(marks: LineMark[], { rink }: View) {
  const [far, spots] = [centre(`${rink.columns}${rink.rows}`), [] as { x: number; y: number }[]];
  for (const { hex } of marks) {
    const at = centre(hex);
    const choices = [1, 2].flatMap((ring) =>
      [0, 1, -1, 2, -2, 3].map((sixth) => ({
        x: at.x + ring * STEM * Math.sin((sixth * Math.PI) / 3),
        y: at.y - ring * STEM * Math.cos((sixth * Math.PI) / 3),
      })),
    );
    const free = choices.find(
      ({ x, y }) =>
        Math.min(x, y, far.x - x, far.y - y) >= 0 &&
        spots.every((spot) => Math.hypot(spot.x - x, spot.y - y) > 2 * BADGE),
    );
    spots.push(free ?? at);
  }
  return spots;
}

export function Badges({ start, lines }: { start: View; lines: Pick<Props, "line" | "side">[] }) {
  const marks = lines.flatMap(({ line, side }) => line.marks.map((mark) => ({ ...mark, side })));
  const spots = spotsOf(marks, start);
  return (
    <>
      {marks.map((mark, index) => {
        const at = centre(mark.hex);
        const { x, y } = spots[index] ?? at;
        return (
          <g class={`line-mark ${mark.side}`} data-kind={mark.kind}>
            <title>{`${mark.text}, on impulse ${mark.impulse}`}</title>
            <path class="stem" d={`M${at.x} ${at.y}L${x} ${y}`} />
            <circle cx={x} cy={y} r={BADGE} />
            <path
              class="sign"
              d={iconOf(mark, start.rink.events)}
              transform={`translate(${x} ${y}) scale(${BADGE / 18}) translate(-12 -12)`}
            />
          </g>
        );
      })}
    </>
  );
}
