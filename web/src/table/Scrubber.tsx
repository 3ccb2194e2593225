import { useEffect, useMemo, useState } from "preact/hooks";
import { addressOf, CopyButton } from "../ui/Copy";
import { IconButton } from "../ui/Icon";
import { links } from "../ui/router";
import { useSitting } from "./session";
import { useKeys } from "../ui/useKeys";
import "./scrubber.css";

export interface Highlight {
  frame: number;
  kind: "point" | "combat" | "mistake";
  text: string;
  /** Written on the mark. */
  sign?: string;
  /** May set `--seat`. */
  style?: Record<string, string | undefined>;
}

interface Props {
  frame: number;
  last: number;
  label: string;
  /** This frame's name in a link, if the replay is of the table that the page is at. */
  moment?: string;
  frameMs: number;
  highlights?: Highlight[];
  onSeek(frame: number): void;
}

/** The marks above the slider. A press anywhere goes to the nearest, since they are too small to aim at. */
function Highlights({
  highlights = [],
  last,
  onSeek,
}: Pick<Props, "highlights" | "last" | "onSeek">) {
  const marks = useMemo(
    () =>
      highlights.map(({ frame, kind, text, sign, style }) => (
        <i
          class={kind}
          title={text}
          style={{ ...style, left: `${(100 * frame) / Math.max(1, last)}%` }}
        >
          {sign}
        </i>
      )),
    [highlights, last],
  );
  const press = ({ currentTarget, clientX }: MouseEvent & { currentTarget: HTMLElement }) => {
    const { left, width } = currentTarget.getBoundingClientRect();
    const away = ({ frame }: Highlight) => Math.abs(frame - (last * (clientX - left)) / width);
    const [nearest] = highlights.toSorted((one, other) => away(one) - away(other));
    if (nearest) onSeek(nearest.frame);
  };
  if (!highlights.length) return null;
  return (
    <div class="highlights" aria-hidden="true" onClick={press}>
      {marks}
    </div>
  );
}

export function Scrubber({ frame, last, label, moment, frameMs, highlights = [], onSeek }: Props) {
  const id = useSitting()?.table.id;
  const [playing, setPlaying] = useState(false);
  useEffect(() => {
    if (!playing) return;
    const timer = setTimeout(() => (frame < last ? onSeek(frame + 1) : setPlaying(false)), frameMs);
    return () => clearTimeout(timer);
  }, [playing, frame, last, frameMs, onSeek]);

  const seek = (wanted: number) => {
    setPlaying(false);
    onSeek(Math.max(0, Math.min(last, wanted)));
  };
  const toggle = () => {
    if (!playing && frame === last) onSeek(0);
    setPlaying(!playing);
  };
  const back = () => seek(frame - 1);
  const forward = () => seek(frame + 1);
  const marked = highlights.map((highlight) => highlight.frame).sort((one, other) => one - other);
  useKeys({
    arrowleft: back,
    arrowright: forward,
    " ": toggle,
    p: () => seek(marked.findLast((other) => other < frame) ?? 0),
    n: () => seek(marked.find((other) => other > frame) ?? last),
  });
  const here = highlights.filter((highlight) => highlight.frame === frame);
  return (
    <div class="scrubber row">
      <IconButton
        icon={playing ? "pause" : "play"}
        label={playing ? "Pause" : "Play the replay"}
        onClick={toggle}
      />
      <IconButton icon="previous" label="One moment back" onClick={back} />
      <div class="track">
        <Highlights highlights={highlights} last={last} onSeek={seek} />
        <input
          type="range"
          aria-label="Replay position"
          aria-valuetext={[label, ...here.map(({ text }) => text)].join(". ")}
          max={last}
          value={frame}
          onInput={(event) => seek(event.currentTarget.valueAsNumber)}
        />
      </div>
      <IconButton icon="next" label="One moment on" onClick={forward} />
      {id && moment && (
        <CopyButton
          brief
          label="Copy a link to this moment"
          text={addressOf(links.table(id, moment))}
        />
      )}
    </div>
  );
}
