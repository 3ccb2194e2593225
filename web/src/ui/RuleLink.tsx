import { type ComponentChildren, createContext } from "preact";
import { useContext } from "preact/hooks";
import { links } from "./router";

/** A game's name and one of its rules, as in "olympics/3.2". With no rule, the book's start. */
export type Citation = `${string}/${string}`;

export const BOOK = "M12 6c-2-2-6-2-9-2v14c3 0 7 0 9 2 2-2 6-2 9-2V4c-3 0-7 0-9 2v14";

/** The name of the game that the page is about. */
export const ShownGame = createContext<string | undefined>(undefined);

export const useGameName = () => useContext(ShownGame);

export const OPEN_RULE = "open-rule";

/** Opens the rulebook beside whatever the page shows. */
export function openRule(citation: Citation): void {
  dispatchEvent(new CustomEvent(OPEN_RULE, { detail: citation }));
}

/** Any other click asks the browser for a new tab or window. */
export function isPlain({ button, ctrlKey, metaKey, shiftKey, altKey }: MouseEvent): boolean {
  return button === 0 && !(ctrlKey || metaKey || shiftKey || altKey);
}

interface Props {
  to: Citation;
  class?: string;
  /** For a link that shows no words. */
  label?: string;
  tabindex?: number;
  children?: ComponentChildren;
}

export function ruleName(citation: Citation): string {
  const number = /\/(\d[\d.]*)$/.exec(citation)?.[1];
  return number ? `Rule ${number}` : "Read the rule";
}

/** It has the rule's own address, but a plain click keeps the player's place. */
export function RuleLink({ to, label, children = ruleName(to), ...rest }: Props) {
  const open = (event: MouseEvent) => {
    if (!isPlain(event)) return;
    event.preventDefault();
    openRule(to);
  };
  return (
    <a
      class="rule-link"
      href={links.rule(to)}
      aria-label={label}
      title={label}
      onClick={open}
      {...rest}
    >
      {children}
    </a>
  );
}
