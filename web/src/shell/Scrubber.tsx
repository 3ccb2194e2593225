import { useEffect, useState } from "preact/hooks";
import { IconButton } from "./Icon";
import { useKeys } from "./useKeys";

interface Props {
  frame: number;
  last: number;
  label: string;
  frameMs: number;
  onSeek(frame: number): void;
}

export function Scrubber({ frame, last, label, frameMs, onSeek }: Props) {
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
  useKeys({ arrowleft: back, arrowright: forward, " ": toggle });
  return (
    <div class="scrubber row">
      <IconButton
        icon={playing ? "pause" : "play"}
        label={playing ? "Pause" : "Play the replay"}
        onClick={toggle}
      />
      <IconButton icon="previous" label="One moment back" onClick={back} />
      <input
        type="range"
        aria-label="Replay position"
        aria-valuetext={label}
        max={last}
        value={frame}
        onInput={(event) => seek(event.currentTarget.valueAsNumber)}
      />
      <IconButton icon="next" label="One moment on" onClick={forward} />
    </div>
  );
}
