import { useEffect, useState } from "preact/hooks";
import { Icon } from "./Icon";

const TICK_MS = 2000;

/** The whole address of one of the router's links. */
export function addressOf(link: string): string {
  return new URL(link, location.origin + location.pathname).href;
}

/** A page on plain HTTP has no `navigator.clipboard`, so there it copies a selection. */
async function toClipboard(text: string, beside: HTMLElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    const box = Object.assign(document.createElement("input"), { value: text, readOnly: true });
    beside.after(box);
    box.select();
    const done = document.execCommand("copy");
    box.remove();
    beside.focus();
    return done;
  }
}

/** With `brief`, it shows only its icon. */
export function CopyButton(props: { text: string; label: string; brief?: boolean }) {
  const { text, label, brief } = props;
  const [copied, setCopied] = useState(false);
  useEffect(() => {
    if (!copied) return;
    const timer = setTimeout(() => setCopied(false), TICK_MS);
    return () => clearTimeout(timer);
  }, [copied]);
  const copy = async (button: HTMLElement) => {
    if (await toClipboard(text, button)) setCopied(true);
    else prompt("Copy this:", text);
  };
  return (
    <button
      type="button"
      class={brief ? "square" : "copy"}
      aria-label={copied ? "Copied" : label}
      title={label}
      onClick={(event) => void copy(event.currentTarget)}
    >
      <Icon name={copied ? "check" : "link"} />
      {!brief && (copied ? "Copied" : "Copy")}
    </button>
  );
}

export function LinkField({ link, label }: { link: string; label: string }) {
  const text = addressOf(link);
  return (
    <div class="row entry">
      <input
        type="text"
        readOnly
        aria-label={label}
        value={text}
        onFocus={(event) => event.currentTarget.select()}
      />
      <CopyButton text={text} label={`Copy: ${label}`} />
    </div>
  );
}
