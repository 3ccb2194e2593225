import { walkTokens } from "marked";
import { expect, test } from "vitest";
import { books, citationFor } from "./books";
import { filesAt } from "./files";
import { rulesIn } from "./parse";
import { patternFor, search, termsOf } from "./search";

const olympics = books.get("olympics") ?? [];
const found = (query: string, ours = false) =>
  search(olympics, termsOf(query), ours).map(({ id }) => id);

test.each([...books])("each heading of %s has an address of its own", (_, book) => {
  const ids = book.map(({ id }) => id);
  expect(ids.filter((id, index) => ids.indexOf(id) < index || !/^[\w.-]+$/.test(id))).toEqual([]);
});

test("links between the pages lead to rules, others to files that open, and all of the Markdown can be drawn", () => {
  const rules = [...books.values()].flat();
  const pages = new Set(["", ...rules.map(({ page }) => page)]);
  const drawn = "paragraph text space escape strong em codespan code link table list list_item";
  for (const { page, blocks } of rules) {
    void walkTokens(
      blocks.map(({ token }) => token),
      (token) => {
        expect(drawn.split(" ")).toContain(token.type);
        const href = token.type === "link" ? String(token.href) : null;
        if (href && pages.has(href.replace(/#.*/, "")))
          expect(citationFor(href, page), href).toBeDefined();
        else if (href && !href.startsWith("https:"))
          expect(filesAt(href, page), href).not.toEqual([]);
      },
    );
  }
  expect(citationFor("olympics.md#53-on-a-beam", "contact.md")).toBe("olympics/5.3");
  expect(citationFor("#shields", "olympics.md")).toBe("olympics/shields");
});

test("a search needs every word, and puts headings first", () => {
  expect(found("  FOOTING? ")[0]).toBe("3.1");
  expect(found("rule 5.2")).toEqual(["5.2"]);
  expect(found("rebound slantwise")).toEqual(["5.2"]);
  expect(found("rebound cloak")).toEqual([]);
  expect(found("(*[\\")).toHaveLength(olympics.length);
});

test.each([
  ["tumbling", "tumble tumbles tumbled tumbling"],
  ["fire", "fire fired firing"],
  ["slipped", "slip slipping"],
  ["roll", "roll rolled"],
  ["note", "note"],
])("%s is found with other endings, and in no other word", (term, forms) => {
  const text =
    "tumble tumbles tumbled tumbling fire fired firing first slip slipping roll rolled role note not";
  expect(text.match(patternFor([term]))?.join(" ")).toBe(forms);
});

test("the filter keeps only our rulings, with the list under a lone mark", () => {
  const book = rulesIn("", "### A\nTheirs.\n\n**(ours)**\n- Mine.\n\nTheirs.\n### B\nTheirs.");
  const kept = search(book, [], true).map(({ blocks }) => blocks.map(({ words }) => words));
  expect(kept).toEqual([["(ours)", "Mine."]]);
  expect(found("slantwise", true)).toEqual([]);
});

test("a word of the page finds the rules that have another word for it", () => {
  expect(found("sideslips")).toEqual(found("slip"));
  expect(found("sideslip")).toEqual(expect.arrayContaining(["turning", "3.2"]));
  expect(found("sideslip")[0]).toBe("turning");
  expect(found("coasting")).toContain("routes");
});

test.each([
  [/\bHETs?\b/, /high-energy turn/i],
  [/\bTACs?\b/, /tactical maneuver/i],
])("each rule that uses %s says what it stands for", (short, long) => {
  const texts = olympics.map(({ blocks }) => blocks.map(({ words }) => words).join(" "));
  const using = texts.filter((text) => short.test(text));
  expect(using.length).toBeGreaterThan(3);
  expect(using.filter((text) => !long.test(text))).toEqual([]);
});
