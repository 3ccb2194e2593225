import { useCallback, useEffect, useRef, useState } from "preact/hooks";
import { linkTo } from "../editor/keeping";
import { api } from "../net/api";
import { messageOf } from "../net/http";
import { Icon } from "../ui/Icon";
import { textOf } from "../ui/OpenedFile";
import { Problem } from "../ui/Problem";
import { showRecord } from "./RecordPage";

async function show(file: File): Promise<void> {
  const [opened, text] = await Promise.all([api.openRecord(file), textOf(file)]);
  if ("rink" in opened) location.assign(linkTo(opened.rink));
  else showRecord(opened, text);
}

/** Opens a record that is picked here or dropped anywhere on the page. A rink file goes to the editor. */
export function OpenRecord() {
  const picker = useRef<HTMLInputElement>(null);
  const [error, setError] = useState<string | null>(null);
  const [dragging, setDragging] = useState(false);
  const open = useCallback((file: File | undefined) => {
    if (!file) return;
    setError(null);
    show(file).catch((why) => setError(`${file.name}: ${messageOf(why)}`));
  }, []);
  useEffect(() => {
    const drag = (event: DragEvent) => {
      event.preventDefault();
      setDragging(event.type === "dragover");
      if (event.type === "drop") open(event.dataTransfer?.files[0]);
    };
    const controller = new AbortController();
    for (const type of ["dragover", "dragleave", "drop"] as const) {
      addEventListener(type, drag, { signal: controller.signal });
    }
    return () => controller.abort();
  }, [open]);

  return (
    <section class="card">
      <h2>Watch a record</h2>
      <div class={dragging ? "drop over" : "drop"}>
        <button onClick={() => picker.current?.click()}>
          <Icon name="open" /> Open a record
        </button>
        <p class="muted">or drop a .game file on this page</p>
      </div>
      <input
        ref={picker}
        type="file"
        hidden
        onChange={({ currentTarget }) => {
          open(currentTarget.files?.[0]);
          currentTarget.value = "";
        }}
      />
      <Problem text={error} />
    </section>
  );
}
