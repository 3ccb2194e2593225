import css from "@eslint/css";
import js from "@eslint/js";
import baseline from "eslint-plugin-baseline-js";
import hooks from "eslint-plugin-react-hooks";
import { defineConfig } from "eslint/config";
import typescript from "typescript-eslint";

const GAMES = ["olympics", "squadrons"];
const SCREENS = ["editor", "hall", "lessons", "meets", "notices", "paper", "rulebook"];
const SHARED = ["net", "ui", "table", "online"];
const DEPTHS = [1, 2, 3];

/** What each folder of src/ may import besides itself. `games` is games.ts, and app/ may import anything. */
const LAYERS = {
  net: [],
  ui: ["net"],
  table: [...SHARED, "games"],
  online: [...SHARED, "games"],
  ...Object.fromEntries(GAMES.map((game) => [game, [...SHARED, ...SCREENS]])),
  ...Object.fromEntries(SCREENS.map((name) => [name, [...SHARED, ...SCREENS, ...GAMES, "games"]])),
};

/** An import leaves its folder by as many `../` as its file is deep, so each depth has a pattern. */
function layer(folder, allowed, depth) {
  const regex = `^(\\.\\./){${depth}}(?!(${["\\.\\.", folder, ...allowed].join("|")})(/|$))`;
  const message = `${folder}/ may import only ${allowed.join(", ") || "itself"}.`;
  return {
    files: [`src/${folder}/${"*/".repeat(depth - 1)}*.{ts,tsx}`],
    rules: { "no-restricted-imports": ["error", { patterns: [{ regex, message }] }] },
  };
}

/**
 * The oldest browsers (`browserslist` in package.json) have what all browsers had in 2022, when Safari 16
 * came out. Anything newer must be listed below, with its reason.
 */
const available = 2022;

const SCRIPT_BASELINE = {
  available,
  includeWebApis: { preset: "auto" },
  includeJsBuiltins: { preset: "auto" },
  // The oldest browsers have the first two, and the page asks before it uses the third.
  ignoreFeatures: ["abortsignal-timeout", "print", "notifications"],
};

/** Baseline's rule does not read patterns. */
const LOOKBEHIND = {
  selector: String.raw`Literal[raw=/\(\?<[=!]/], TemplateElement[value.raw=/\(\?<[=!]/]`,
  message: "Safari before 16.4 cannot look behind in a pattern.",
};

const MOVED_TEXT = {
  selector: "JSXOpeningElement[name.name=text] > JSXAttribute[name.name=transform]",
  message: "Firefox 115 misplaces small text that has a transform. Put that on a <g> around it.",
};

const STYLE_BASELINE = {
  available,
  // The build rewrites these (vite.config.ts), but for ::marker, which only colours a bullet.
  allowSelectors: ["has", "nesting", "marker"],
  allowFunctions: ["light-dark", "color-mix"],
  // The oldest browsers have these.
  allowAtRules: ["container", "page"],
  allowProperties: [
    ...["container-type", "outline", "paint-order", "user-select"],
    // Where one of these is missing, the page is only a little plainer.
    ...["accent-color", "field-sizing", "overscroll-behavior", "page", "resize", "scrollbar-width"],
  ],
  allowPropertyValues: { "grid-template-rows": ["subgrid"] },
};

export default defineConfig(
  { ignores: ["src/net/schema.d.ts"] },
  { files: ["**/*.{js,ts,tsx}"], extends: [js.configs.recommended, typescript.configs.strict] },
  {
    files: ["public/*.js"],
    languageOptions: { ecmaVersion: 5, sourceType: "script", globals: { document: "readonly" } },
  },
  {
    files: ["src/**/*.css"],
    plugins: { css },
    language: "css/css",
    languageOptions: { tolerant: true },
    rules: { "css/use-baseline": ["error", STYLE_BASELINE] },
  },
  {
    files: ["src/**/*.{ts,tsx}"],
    linterOptions: { reportUnusedDisableDirectives: "error" },
    plugins: { "react-hooks": hooks, "baseline-js": baseline },
    rules: {
      "react-hooks/rules-of-hooks": "error",
      "react-hooks/exhaustive-deps": "error",
      "baseline-js/use-baseline": ["error", SCRIPT_BASELINE],
      "no-restricted-syntax": ["error", LOOKBEHIND, MOVED_TEXT],
    },
  },
  Object.entries(LAYERS).flatMap(([folder, allowed]) =>
    DEPTHS.map((depth) => layer(folder, allowed, depth)),
  ),
);
