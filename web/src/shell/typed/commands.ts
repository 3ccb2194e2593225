import { createContext } from "preact";
import { useContext, useLayoutEffect } from "preact/hooks";

/** What a game's screen does with typed lines before the server is asked. */
export interface Commands {
  /** Given while the last order is still playing out. */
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
  offer(commands: Commands): void;
  say(...lines: string[]): void;
}

export const TypingContext = createContext<(Typing & { open(): void }) | null>(null);

export function useCommands(commands: Commands): void {
  const offer = useContext(TypingContext)?.offer;
  useLayoutEffect(() => offer?.(commands));
  useLayoutEffect(() => () => offer?.({}), [offer]);
}
