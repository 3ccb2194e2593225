import type { Rule } from "./parse";

/** The words of a query, in lower case and without the marks around them. */
export function termsOf(query: string): string[] {
  const words = query.toLowerCase().match(/[\p{L}\p{N}]+(?:[-./][\p{L}\p{N}]+)*/gu) ?? [];
  // "rule 3.2" asks for 3.2.
  return words.filter((word, index) => word !== "rule" || !/^\d/.test(words[index + 1] ?? ""));
}

/** The page's word for a thing, and the rules' word for it. A search for either finds both. */
const SYNONYMS = [
  ["sideslip", "slip"],
  ["front", "forward"],
  ["rear", "aft"],
  ["all-round", "general"],
  ["defence", "shield"],
  ["equipment", "system"],
  ["course", "posture"],
];

function synonymsOf(term: string): string[] {
  const isTerm = new RegExp(`^(?:${[...formsOf(term), escaped(term)].join("|")})$`, "u");
  return SYNONYMS.filter((words) => words.some((word) => isTerm.test(word))).flat();
}

const escaped = (term: string) => term.replaceAll(".", "\\.");

/** A pattern for a word with each simple ending: "tumbling" gives tumble, tumbles and tumbled too. */
function formsOf(term: string): string[] {
  const [, stem, last, ending] = /^(\p{L}{2,}?(\p{L}))\2?(ing|ed|es|e|s)?$/u.exec(term) ?? [];
  if (!stem) return [];
  // An e makes another word: "note" is not "not", nor "plan" "plane".
  const endings = ending === "e" ? "e|es|ed|ing" : ending ? "|e|s|es|ed|ing" : "s|ed|ing";
  return [`${stem}${last}?(?:${endings})(?!\\p{L})`];
}

/** Finds any of the terms at the start of a word, or with another ending, or by another name. Splitting by it puts them at the odd places. */
export function patternFor(terms: string[]): RegExp {
  const choices = terms
    .flatMap((term) => [term, ...synonymsOf(term)])
    .flatMap((word) => [...formsOf(word), escaped(word)])
    .join("|");
  return new RegExp(`\\b(${choices})`, "giu");
}

function rulingsOf(rule: Rule): Rule {
  return { ...rule, blocks: rule.blocks.filter(({ ours }) => ours) };
}

/** The rules that hold every term: first those with it in their heading, then by how often. */
export function search(book: Rule[], terms: string[], onlyOurs: boolean): Rule[] {
  if (!terms.length && !onlyOurs) return book;
  const patterns = terms.map((term) => patternFor([term]));
  const scored = (onlyOurs ? book.map(rulingsOf) : book).flatMap((rule) => {
    const text = rule.blocks.map(({ words }) => words).join(" ");
    const scores = patterns.map(
      (pattern) => (rule.title.match(pattern) ? 100 : 0) + (text.match(pattern)?.length ?? 0),
    );
    if (!text || scores.includes(0)) return [];
    return { rule, score: scores.reduce((sum, score) => sum + score, 0) };
  });
  return scored.sort((one, other) => other.score - one.score).map(({ rule }) => rule);
}
