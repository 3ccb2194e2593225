import { Glyph } from "../../ui/Icon";
import type { RinkEvent } from "../types";
import { pointsInWords } from "../words";
import { iconOf } from "./LineLayer";
import type { Line, Side } from "./lines";

export const LINE_NAMES: Record<Side, string> = { advised: "The coach's line", taken: "Your line" };

interface Props {
  line: Line;
  side: Side;
  events: RinkEvent[];
  /** The impulse that the rink shows, if it shows this line. */
  impulse?: number;
  onSeek(impulse: number): void;
}

/** A line in words: its energy, and each of its marks, which leads to its impulse. */
export function LineCard({ line, side, events, impulse, onSeek }: Props) {
  return (
    <section class={`card line-card ${side}`} aria-label={LINE_NAMES[side]}>
      <div class="split">
        <h3>{LINE_NAMES[side]}</h3>
        <b>{pointsInWords(line.points)}</b>
      </div>
      <small>{line.energy}</small>
      {line.marks.length > 0 && (
        <ol>
          {line.marks.map((mark) => (
            <li>
              <button
                data-kind={mark.kind}
                aria-current={mark.impulse === impulse ? "step" : undefined}
                onClick={() => onSeek(mark.impulse)}
              >
                <Glyph path={iconOf(mark, events)} />
                <span>{mark.text}</span>
                <small>
                  <span class="spoken">on impulse </span>
                  {mark.impulse}
                </small>
              </button>
            </li>
          ))}
        </ol>
      )}
    </section>
  );
}
