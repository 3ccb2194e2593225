/** A player looks up the words that they see, so the rulebook must know the words on the controls. */
import ts from "typescript";
import { expect, test } from "vitest";
import { books } from "./books";
import { search, termsOf } from "./search";

const RAW = {
  olympics: import.meta.glob<string>(
    ["../olympics/{moving,energy,contact,standing,systems,panels}/*", "!**/*.test.ts"],
    { query: "?raw", import: "default", eager: true },
  ),
  squadrons: import.meta.glob<string>(["../squadrons/{hand,sea}/*", "!**/*.test.ts"], {
    query: "?raw",
    import: "default",
    eager: true,
  }),
};

/** Words that work the page, or join other words, and name nothing in a game. */
const PLAIN = new Set(
  "anyway cancel chance confirm esc expected form kept my skip space usual will".split(" "),
);

/** The words of buttons and legends, of a `label` or `name`, and of the buttons that Squadrons' steps make. */
function labelsIn(source: string): string[] {
  const labels: string[] = [];
  const visit = (node: ts.Node, inLabel: boolean) => {
    const isText = ts.isJsxText(node) || ts.isStringLiteral(node);
    if (isText && inLabel && /^\s*[A-Z][a-z]/.test(node.text)) labels.push(node.text);
    const startsLabel =
      (ts.isJsxElement(node) && /^(button|legend)$/.test(node.openingElement.tagName.getText())) ||
      (ts.isCallExpression(node) && /^(ordering|picking)$/.test(node.expression.getText()));
    const isNamed = ts.isJsxAttribute(node) || ts.isPropertyAssignment(node);
    const within = isNamed
      ? /^(label|name)$/.test(node.name.getText())
      : startsLabel || (inLabel && !ts.isJsxSpreadAttribute(node));
    node.forEachChild((child) => visit(child, within));
  };
  visit(ts.createSourceFile("control.tsx", source, ts.ScriptTarget.Latest, true), false);
  return labels;
}

test.each([
  ["olympics", "coast"],
  ["squadrons", "discard"],
] as const)("the rulebook of %s finds every word on its controls", (game, sample) => {
  const words = new Set(Object.values(RAW[game]).flatMap(labelsIn).flatMap(termsOf));
  expect(words).toContain(sample);
  const isUnknown = (word: string) => search(books.get(game) ?? [], [word], false).length === 0;
  expect([...words].filter((word) => !PLAIN.has(word) && isUnknown(word)).join(" ")).toBe("");
});
