import type { ComponentChildren, RefObject } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { IconButton } from "../../ui/Icon";
import { Problem } from "../../ui/Problem";
import { Quoting } from "../../ui/Quoting";
import { recall, remember } from "../../net/storage";
import type { Session } from "../session";
import { useKeys } from "../../ui/useKeys";
import { TypingContext } from "./commands";
import type { Line } from "./useTranscript";
import { useConversation } from "./useConversation";
import "./typed.css";

const LONGEST = 2000;

function Said({ line: { text, shown } }: { line: Line }) {
  return (
    <p class={shown} aria-hidden={shown && "true"}>
      {shown === "echo" ? `> ${text}` : <Quoting text={text} />}
    </p>
  );
}

interface EntryProps {
  field: RefObject<HTMLInputElement | null>;
  submit(line: string): void;
}

function Entry({ field, submit }: EntryProps) {
  const history = useRef({ lines: [] as string[], back: 0 }).current;
  const press = (event: KeyboardEvent & { currentTarget: HTMLInputElement }) => {
    const { key, currentTarget: input } = event;
    if (key === "Enter" && !event.repeat && !event.isComposing) {
      const line = input.value.trim();
      if (line) history.lines.unshift(line);
      history.back = 0;
      input.value = "";
      submit(line);
    } else if (key === "ArrowUp" || key === "ArrowDown") {
      event.preventDefault();
      const wanted = history.back + (key === "ArrowUp" ? 1 : -1);
      if (wanted < 0 || wanted > history.lines.length) return;
      history.back = wanted;
      input.value = history.lines[wanted - 1] ?? "";
    } else if (key === "Escape") input.blur();
  };
  return (
    <input
      ref={field}
      type="text"
      aria-label="Your order, or help"
      placeholder="Type an order, or help"
      autocomplete="off"
      autocapitalize="none"
      spellcheck={false}
      enterkeyhint="send"
      maxLength={LONGEST}
      onKeyDown={press}
    />
  );
}

/**
 * Typed orders, and the transcript that a screen reader speaks even while the panel is shut.
 * It stands outside the game's screen, which is swapped as the game goes, so that it keeps the focus.
 */
export function Typed({ session, children }: { session: Session; children: ComponentChildren }) {
  const [open, setOpen] = useState(() => recall("typing") === "on");
  const { typing, lines, problem, settled, submit } = useConversation(session, open);
  const field = useRef<HTMLInputElement>(null);
  const transcript = useRef<HTMLDivElement>(null);
  const { seat } = session.table;

  const show = (wanted: boolean) => {
    remember("typing", wanted ? "on" : "");
    setOpen(wanted);
    field.current?.focus();
  };
  const context = useMemo(() => ({ ...typing, open: () => show(true) }), [typing]);
  useKeys({ "/": () => show(true) });
  // Each seat has a field, and so a history, of its own.
  useLayoutEffect(() => field.current?.focus({ preventScroll: true }), [open, seat]);
  useLayoutEffect(() => {
    transcript.current?.scrollTo(0, transcript.current.scrollHeight);
  }, [lines, open, problem]);

  return (
    <TypingContext.Provider value={context}>
      <section class={open ? "typed open" : "typed"} aria-label="Typing" data-settled={settled}>
        {!open && (
          <button class="primary spoken" onClick={() => show(true)}>
            Type orders, and hear the position <kbd>/</kbd>
          </button>
        )}
        <div
          ref={transcript}
          role="log"
          class={open ? "" : "spoken"}
          aria-label="Account"
          tabindex={open ? 0 : undefined}
        >
          {lines.map((line) => (
            <Said key={line.id} line={line} />
          ))}
        </div>
        {open && <Problem text={problem} />}
        {open && (
          <div class="row">
            <Entry key={seat} field={field} submit={submit} />
            <IconButton icon="close" label="Stop typing orders" onClick={() => show(false)} />
          </div>
        )}
      </section>
      {children}
    </TypingContext.Provider>
  );
}
