/** The lint rules can fail, and they cover every file. */
import { readdirSync } from "node:fs";
import { ESLint } from "eslint";
import { expect, test } from "vitest";

const eslint = new ESLint();

async function brokenRules(file, code) {
  const [{ messages }] = await eslint.lintText(code, { filePath: `src/${file}` });
  return messages.map(({ ruleId }) => ruleId);
}

test.each([
  ["net/a.ts", "../ui/words"],
  ["ui/a.tsx", "../table/session"],
  ["ui/a.tsx", "../games"],
  ["table/a.tsx", "../olympics"],
  ["table/typed/a.ts", "../../hall/art"],
  ["online/a.ts", "../squadrons/view"],
  ["olympics/a.ts", "../games"],
  ["olympics/moving/a.ts", "../../squadrons/view"],
  ["squadrons/a.ts", "../olympics/hex"],
  ["hall/a.ts", "../app/Home"],
])("%s may not import %s", async (file, target) => {
  expect(await brokenRules(file, `import "${target}";`)).toEqual(["no-restricted-imports"]);
});

test.each([
  ["ui/a.ts", "../net/http"],
  ["table/typed/a.ts", "../../games"],
  ["table/typed/a.ts", "../seats"],
  ["editor/a.ts", "../olympics/hex"],
  ["app/a.ts", "../hall"],
])("%s may import %s", async (file, target) => {
  expect(await brokenRules(file, `import "${target}";`)).toEqual([]);
});

test("every file below app/ is in a layer", async () => {
  const files = readdirSync("src", { recursive: true }).filter((file) =>
    /^(?!app\b).+[\\/].+\.tsx?$/.test(file),
  );
  expect(files.length).toBeGreaterThan(100);
  const isGenerated = (file) => file.endsWith("schema.d.ts");
  for (const file of files.filter((file) => !isGenerated(file))) {
    const { rules } = await eslint.calculateConfigForFile(`src/${file}`);
    expect(rules["no-restricted-imports"], file).toBeDefined();
  }
});

test.each([
  ["app/a.ts", "AbortSignal.any([]);", "baseline-js/use-baseline"],
  ["app/a.ts", "Object.groupBy([], String);", "baseline-js/use-baseline"],
  ["app/a.ts", "Promise.withResolvers();", "baseline-js/use-baseline"],
  ["app/a.ts", "/(?<!a)b/.test('');", "no-restricted-syntax"],
  ["app/a.tsx", "<text transform='scale(2)' />;", "no-restricted-syntax"],
  ["app/a.css", "a { anchor-name: --tip; }", "css/use-baseline"],
  ["app/a.css", "a { b { color: oklch(0.5 0.1 20); } }", "css/use-baseline"],
  ["app/a.css", "@starting-style { a { opacity: 0; } }", "css/use-baseline"],
])("%s may not hold %s, which the oldest browsers lack", async (file, code, rule) => {
  expect(await brokenRules(file, code)).toContain(rule);
});
