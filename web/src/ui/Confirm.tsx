import { useLayoutEffect, useRef, useState } from "preact/hooks";

interface Props {
  label: string;
  /** What will follow, and cannot be undone. */
  warning: string;
  yes: string;
  onConfirm(): void;
}

/** A button that asks before it acts. */
export function Confirm({ label, warning, yes, onConfirm }: Props) {
  const [asking, setAsking] = useState(false);
  const no = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => no.current?.focus(), [asking]);
  if (!asking) return <button onClick={() => setAsking(true)}>{label}</button>;
  const confirm = ({ detail }: MouseEvent) => {
    if (detail > 1) return;
    setAsking(false);
    onConfirm();
  };
  return (
    <div class="note risk stack" role="group" aria-label={label}>
      <p>{warning}</p>
      <div class="row">
        <button onClick={confirm}>{yes}</button>
        <button ref={no} onClick={() => setAsking(false)}>
          No
        </button>
      </div>
    </div>
  );
}
