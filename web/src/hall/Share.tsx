import { useState } from "preact/hooks";

/** A result as text. Where the browser gives no clipboard, as over plain HTTP, it is selected instead. */
export function Share({ text }: { text: string }) {
  const [said, say] = useState("");
  const whole = `${text}\n${location.origin}/#/daily`;
  const copy = async (box: Element | null) => {
    try {
      await navigator.clipboard.writeText(whole);
      say("Copied.");
    } catch {
      if (box) getSelection()?.selectAllChildren(box);
      say("Copy the selected text.");
    }
  };
  return (
    <div class="stack">
      <pre class="share">{whole}</pre>
      <button class="golden" onClick={(event) => copy(event.currentTarget.previousElementSibling)}>
        Copy to share
      </button>
      <small role="status">{said || "It tells nothing of the storms."}</small>
    </div>
  );
}
