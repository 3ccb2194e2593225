/** Each game's rules, taken from docs/ when the page is built. */
import contact from "../../../docs/rules/contact.md?raw";
import olympics from "../../../docs/rules/olympics.md?raw";
import squadrons from "../../../docs/rules/squadrons.md?raw";
import systems from "../../../docs/rules/systems.md?raw";
import versions from "../../../docs/rules/versions.md?raw";
import weapons from "../../../docs/rules/weapons.md?raw";
import type { Citation } from "../ui/RuleLink";
import { pathOf } from "./files";
import { type Rule, rulesIn } from "./parse";

function bookOf(pages: Record<string, string>): Rule[] {
  return Object.entries(pages).flatMap(([name, text]) => rulesIn(`${name}.md`, text));
}

export const books = new Map([
  ["olympics", bookOf({ olympics, contact, weapons, systems, versions })],
  ["squadrons", bookOf({ squadrons })],
]);

/** The rule that a link on this page of Markdown leads to, if it stays in the rulebook. */
export function citationFor(href: string, from: string): Citation | undefined {
  const [, anchor] = href.split("#");
  const path = pathOf(href, from);
  for (const [game, book] of books) {
    const cited = book.find(
      (rule) => `docs/rules/${rule.page}` === path && (!anchor || rule.anchor === anchor),
    );
    if (cited) return `${game}/${cited.id}`;
  }
}
