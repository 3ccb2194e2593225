import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { IconButton } from "./Icon";

interface Props {
  title: string;
  /** One padded column, for a few lines and buttons. */
  narrow?: boolean;
  onClose(): void;
  children: ComponentChildren;
}

export function Dialog(props: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog
      ref={dialog}
      class={props.narrow ? "narrow" : ""}
      aria-label={props.title}
      onClose={props.onClose}
    >
      <header>
        <h2>{props.title}</h2>
        <IconButton icon="close" label="Close" onClick={() => dialog.current?.close()} />
      </header>
      {props.narrow ? <div class="stack">{props.children}</div> : props.children}
    </dialog>
  );
}
