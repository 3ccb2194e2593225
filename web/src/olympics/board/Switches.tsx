import type { TargetedMouseEvent } from "preact";
import { Glyph } from "../../ui/Icon";
import { useSoundSwitch } from "../../ui/sound";

const CAMERA = "M3 7h12v10H3zM15 11l6-3v8l-6-3";
const SPEAKER = "M4 9h4l5-4v14l-5-4H4z";
const LOUD = `${SPEAKER}M16.5 9a4 4 0 0 1 0 6M19 6a8 8 0 0 1 0 12`;
const MUTE = `${SPEAKER}M17 9.5l5 5m0-5-5 5`;

function Switch(props: { label: string; path: string; on: boolean; onFlip(): void }) {
  const { label, path, on, onFlip } = props;
  const flip = ({ currentTarget, detail }: TargetedMouseEvent<HTMLButtonElement>) => {
    // After a mouse click, Enter and Space keep their page-wide meanings.
    if (detail > 0) currentTarget.blur();
    onFlip();
  };
  return (
    <button class="square" aria-label={label} title={label} aria-pressed={on} onClick={flip}>
      <Glyph path={path} />
    </button>
  );
}

export function Switches({ follows, onFlip }: { follows: boolean; onFlip(): void }) {
  const [sounds, flipSound] = useSoundSwitch();
  return (
    <div class="row rink-switches">
      <Switch label="Follow the action" path={CAMERA} on={follows} onFlip={onFlip} />
      <Switch label="Sound" path={sounds ? LOUD : MUTE} on={sounds} onFlip={flipSound} />
    </div>
  );
}
