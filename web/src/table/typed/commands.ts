import { createContext } from "preact";
import { useContext, useEffect, useId, useLayoutEffect } from "preact/hooks";

/** What a part of the screen does with typed lines before the server is asked. */
export interface Commands {
  /** Skips the animation of the last order, so that someone who types need not wait. Set while it plays. */
  skip?(): void;
  /** It is still dealing with the last line. */
  working?: boolean;
  /** By the whole line, in lower case. */
  words?: Record<string, (() => void) | undefined>;
  /** True if it has dealt with the line. */
  take?(line: string): boolean;
  help?: string[];
}

export interface Typing {
  offer(owner: string, commands: Commands | null): void;
  say(...lines: string[]): void;
  /** Says the screen's prompt, unless the same question is being put in words for typing. */
  prompt(text: string): void;
}

export const TypingContext = createContext<(Typing & { open(): void }) | null>(null);

export function useCommands(commands: Commands): void {
  const offer = useContext(TypingContext)?.offer;
  const owner = useId();
  useLayoutEffect(() => offer?.(owner, commands));
  useLayoutEffect(() => () => offer?.(owner, null), [offer, owner]);
}

/** Says some words whenever they change. */
export function useSaying(words: string | false | undefined): void {
  const say = useContext(TypingContext)?.say;
  useEffect(() => void (words && say?.(words)), [say, words]);
}

/** Adds a command that says some words. */
export function useTelling(command: string, words: string | undefined, ...help: string[]): void {
  const say = useContext(TypingContext)?.say;
  useCommands(words ? { words: { [command]: () => say?.(words) }, help } : {});
}
