import { useCallback, useLayoutEffect, useRef } from "preact/hooks";
import { useLoad } from "../net/useLoad";
import { Problem } from "../ui/Problem";
import type { Linked } from "./files";
import { rulesIn } from "./parse";
import { Prose } from "./Prose";

interface Props {
  linked: Linked;
  onOpen(linked: Linked): void;
  onBack(): void;
}

/** A page of the manual, or some data files, in the place of the rules. */
export function LinkedFiles({ linked, onOpen, onBack }: Props) {
  const load = useCallback(
    () => Promise.all(linked.files.map(async ({ page, load }) => ({ page, text: await load() }))),
    [linked],
  );
  const { value: files, error } = useLoad(load);
  const back = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    const text = back.current?.closest(".text");
    back.current?.focus({ preventScroll: true });
    text?.scrollTo(0, text.querySelector<HTMLElement>(".current")?.offsetTop ?? 0);
  }, [files]);

  const manual = (page: string, text: string) =>
    rulesIn(page, text).map((rule) => (
      <section class={rule.anchor === linked.anchor ? "current" : undefined}>
        <h2>{rule.title}</h2>
        {rule.blocks.map((block) => (
          <Prose {...{ block, rule, onOpen }} sought={null} />
        ))}
      </section>
    ));
  const data = (page: string, text: string) => (
    <section>
      <h2>{page.split("/").at(-1)}</h2>
      <pre class="scrolls" tabindex={0}>
        {text}
      </pre>
    </section>
  );
  return (
    <>
      <button ref={back} class="back" onClick={onBack}>
        Back to the rules
      </button>
      <Problem text={error} />
      {files?.map(({ page, text }) => (page.endsWith(".md") ? manual : data)(page, text))}
    </>
  );
}
