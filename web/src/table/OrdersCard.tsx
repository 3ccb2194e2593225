import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";

interface Props {
  /** The last order is still on its way or playing out. */
  busy: boolean;
  disabled: boolean;
  children: ComponentChildren;
}

/** Holds the controls of one decision after another. */
export function OrdersCard({ busy, disabled, children }: Props) {
  const lastLabel = useRef<string | null>(null);
  const screen = (event: MouseEvent) => {
    const button = event.target instanceof Element && event.target.closest("button");
    if (!button || event.detail === 0) return;
    // A double click must not also answer the next decision, whose button has taken this place.
    if (event.detail > 1 && button.textContent !== lastLabel.current) event.stopPropagation();
    else lastLabel.current = button.textContent;
    // After a mouse click, Enter keeps its page-wide meaning.
    button.blur();
  };
  return (
    <fieldset
      class="card orders"
      aria-label="Orders"
      aria-busy={busy}
      disabled={disabled}
      onClickCapture={screen}
    >
      {children}
    </fieldset>
  );
}
