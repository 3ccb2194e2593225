import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { IconButton } from "./Icon";
import { WhyTip } from "./Why";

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
      <div class="title-row">
        <h2>{props.title}</h2>
        <IconButton icon="close" label="Close" onClick={() => dialog.current?.close()} />
      </div>
      {props.narrow ? <div class="stack">{props.children}</div> : props.children}
      <WhyTip inDialog />
    </dialog>
  );
}
