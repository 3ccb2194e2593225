import { useEffect, useMemo, useState } from "preact/hooks";
import { messageOf } from "../net/http";
import { links } from "../ui/router";
import { type Design, readRink, writeRink } from "./design";
import type { Edit } from "./edits";
import { draft, setAside, STARTS, textIn } from "./keeping";

const TYPING_MS = 350;
const MOST_UNDONE = 100;
const MEND_FIRST = "Mend the rink's lines first, or press Undo to drop what you typed.";

interface State {
  /** The last rink that the server took. */
  design?: Design;
  past: Design[];
  /** What the box of lines holds, if that is not the design's own text. */
  typed?: string;
  /** Why what is typed is no rink. */
  mistake?: string;
  /** Why the last change was refused. */
  refusal?: string;
  /** The name under which the draft was saved, to make way for the rink of a link. */
  setAsideAs?: string;
}

/** Changes run one after another, each on the result of the last, so that quick clicks all count. */
function drafting(show: (state: State) => void) {
  let state: State = { past: [] };
  let queue = Promise.resolve();
  let unread: string | undefined;
  let timer: ReturnType<typeof setTimeout>;

  const set = (news: Partial<State>) => show((state = { ...state, ...news }));
  const inTurn = (task: () => Promise<void> | void) => {
    queue = queue.then(task).catch((failure) => set({ refusal: messageOf(failure) }));
  };
  const adopt = (design: Design, news: Partial<State> = {}) => {
    const { design: old, past } = state;
    const grown = old && old.text !== design.text ? [...past, old].slice(-MOST_UNDONE) : past;
    set({ design, past: grown, mistake: undefined, refusal: undefined, ...news });
  };
  /** Stores the draft, and takes any linked rink out of the address, so that a reload brings the draft. */
  const keep = (text: string) => {
    draft.keep(text);
    if (location.hash.startsWith(links.editor)) history.replaceState(null, "", links.editor);
  };
  const replace = (design: Design, news: Partial<State> = {}) => {
    adopt(design, { typed: unread, ...news });
    keep(design.text);
  };
  const readTyped = async () => {
    const text = unread;
    unread = undefined;
    if (text === undefined) return;
    await readRink(text).then(adopt, (failure) => set({ mistake: messageOf(failure) }));
  };

  return {
    /** Shows the draft, and over it the rink of a link. A draft that the link covers is saved first. */
    arrive() {
      inTurn(async () => {
        if (state.design) return;
        unread = draft.recall();
        const typed = unread;
        await readTyped();
        const { mistake } = state;
        if (mistake) adopt(await readRink(STARTS["Empty ice"]), { typed, mistake });
      });
      inTurn(async () => {
        const shared = textIn(location.hash);
        if (!shared) return;
        const design = await readRink(shared);
        const own = draft.recall();
        const setAsideAs = own === design.text ? undefined : setAside(own);
        adopt(design, { typed: undefined, setAsideAs });
      });
    },
    open: (text: string | Promise<string>) =>
      inTurn(async () => replace(await readRink(await text))),
    /** A saved draft may have a mistake, so it opens as if it had been typed. */
    reopen: (text: string) =>
      inTurn(async () => {
        set({ typed: (unread = text), setAsideAs: undefined });
        keep(text);
        await readTyped();
      }),
    edit: (edit: Edit) =>
      inTurn(async () => {
        await readTyped();
        if (state.mistake) throw new Error(MEND_FIRST);
        if (state.design) replace(await writeRink(edit(state.design)));
      }),
    type(text: string) {
      set({ typed: (unread = text) });
      keep(text);
      clearTimeout(timer);
      timer = setTimeout(() => inTurn(readTyped), TYPING_MS);
    },
    undo: () =>
      inTurn(async () => {
        await readTyped();
        const { design, past, mistake } = state;
        const earlier = mistake ? design : past.at(-1);
        if (earlier) replace(earlier, { past: mistake ? past : past.slice(0, -1) });
      }),
    /** Acts on the rink once every change so far has been made. */
    settle: (act: (design: Design) => Promise<void> | void) =>
      inTurn(async () => {
        await readTyped();
        if (state.mistake) throw new Error(MEND_FIRST);
        if (state.design) await act(state.design);
      }),
  };
}

export type Draft = State & ReturnType<typeof drafting> & { design: Design };

/** The rink that is being made. */
export function useDraft() {
  const [state, setState] = useState<State>({ past: [] });
  const actions = useMemo(() => drafting(setState), []);
  useEffect(() => {
    actions.arrive();
    addEventListener("hashchange", actions.arrive);
    return () => removeEventListener("hashchange", actions.arrive);
  }, [actions]);
  return { ...state, ...actions };
}
