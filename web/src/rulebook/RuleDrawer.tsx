import "./frames.css";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { IconButton } from "../ui/Icon";
import { links } from "../ui/router";
import { type Citation, OPEN_RULE } from "../ui/RuleLink";
import { LazyBook } from "./LazyBook";

const ROOM_BESIDE = "(min-width: 1340px)";

/** The rulebook beside the page, which stays as it is. With no room for both, it lies on top. */
export function RuleDrawer() {
  const [opened, setOpened] = useState<{ at: Citation; key: number } | null>(null);
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const open = (event: Event) =>
      setOpened({ at: (event as CustomEvent<Citation>).detail, key: event.timeStamp });
    const controller = new AbortController();
    const { signal } = controller;
    addEventListener(OPEN_RULE, open, { signal });
    addEventListener("hashchange", () => dialog.current?.close(), { signal });
    return () => controller.abort();
  }, []);
  const key = opened?.key;
  useLayoutEffect(() => {
    const drawer = dialog.current;
    if (!drawer || drawer.matches(":modal")) return;
    // Under another dialog it could not be used.
    if (matchMedia(ROOM_BESIDE).matches && !document.querySelector(":modal")) return drawer.show();
    drawer.close();
    drawer.showModal();
  }, [key]);
  if (!opened) return null;

  const close = () => dialog.current?.close();
  const escape = (event: KeyboardEvent) => {
    if (event.key !== "Escape") return;
    // Or the browser would go on to close the dialog beneath.
    event.preventDefault();
    close();
  };
  return (
    <dialog
      ref={dialog}
      class="rule-drawer"
      aria-label="Rulebook"
      onClose={() => dialog.current?.open || setOpened(null)}
      onKeyDown={escape}
    >
      <div class="title-row">
        <h2>Rulebook</h2>
        <a href={links.rule(opened.at)} target="_blank">
          Open in a new tab
        </a>
        <IconButton icon="close" label="Close the rulebook" onClick={close} />
      </div>
      <LazyBook key={key} at={opened.at} onTurn={(at) => setOpened({ ...opened, at })} />
    </dialog>
  );
}
