import { useEffect, useState } from "preact/hooks";
import { addressOf, CopyButton } from "../ui/Copy";
import { IconButton } from "../ui/Icon";
import { links } from "../ui/router";
import { useSitting } from "./session";
import { useKeys } from "../ui/useKeys";

interface Props {
  frame: number;
  last: number;
  label: string;
  /** This frame's name in a link, if the replay is of the table that the page is at. */
  moment?: string;
  frameMs: number;
  onSeek(frame: number): void;
}

export function Scrubber({ frame, last, label, moment, frameMs, onSeek }: Props) {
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
