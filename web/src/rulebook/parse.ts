/** Cuts a page of Markdown into rules, one for each heading. */
import { lexer, type MarkedToken, type Token, walkTokens } from "marked";

export const OURS = "(ours)";

/** A paragraph, list or table. */
export interface Block {
  token: MarkedToken;
  /** It holds a ruling of our own. */
  ours: boolean;
  words: string;
}

export interface Rule {
  /** What refusals and log entries cite. */
  id: string;
  title: string;
  /** 1 for a page, 2 for a chapter and 3 for a rule. */
  depth: number;
  /** Its file, and what a link in the Markdown calls it there. */
  page: string;
  anchor: string;
  blocks: Block[];
}

function anchorOf(title: string): string {
  return title
    .toLowerCase()
    .replace(/[^\w -]/g, "")
    .replaceAll(" ", "-");
}

/** A rule goes by the first word of its heading, and anything else by its number or whole heading. */
function idOf(title: string, depth: number): string {
  const [first = ""] = title.toLowerCase().split(" ");
  if (/^\d/.test(first)) return first.replace(/\.$/, "");
  return depth === 3 && first !== "the" ? first : anchorOf(title);
}

function wordsOf(token: Token): string {
  const words: string[] = [];
  void walkTokens([token], (inner) => {
    if ("text" in inner && !("tokens" in inner && inner.tokens)) words.push(String(inner.text));
  });
  return words.join(" ").replace(/\s+/g, " ");
}

export function isMarked({ raw }: Token): boolean {
  return raw.includes(`**${OURS}**`);
}

const ABBREVIATIONS = { HET: "high-energy turn", TAC: "tactical maneuver" };

/** A reader comes to one rule at a time, so each rule spells out the abbreviations that it uses. */
function spellOut(markdown: string): string {
  const spell = (section: string) =>
    Object.entries(ABBREVIATIONS).reduce(
      (text, [short, long]) =>
        text.toLowerCase().includes(long)
          ? text
          : text.replace(new RegExp(`(\\n[^]*?\\b${short}(s?))\\b`), `$1 (${long}$2)`),
      section,
    );
  return markdown
    .split(/^(?=#+ )/m)
    .map(spell)
    .join("");
}

export function rulesIn(page: string, markdown: string): Rule[] {
  const rules: Rule[] = [];
  for (const token of lexer(spellOut(markdown)) as MarkedToken[]) {
    if (token.type === "heading") {
      const { text: title, depth } = token;
      rules.push({
        id: idOf(title, depth),
        title,
        depth,
        page,
        anchor: anchorOf(title),
        blocks: [],
      });
    } else if (token.type !== "space") {
      const blocks = rules.at(-1)?.blocks ?? [];
      // A mark on a line of its own covers the list under it.
      const ours = isMarked(token) || blocks.at(-1)?.words === OURS;
      blocks.push({ token, ours, words: wordsOf(token) });
    }
  }
  return rules;
}
