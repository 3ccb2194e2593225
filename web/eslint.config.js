import js from "@eslint/js";
import hooks from "eslint-plugin-react-hooks";
import { defineConfig } from "eslint/config";
import typescript from "typescript-eslint";

const GAMES = ["olympics", "squadrons"];
const SCREENS = ["editor", "hall", "lessons", "notices", "paper", "rulebook"];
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

export default defineConfig(
  js.configs.recommended,
  typescript.configs.strict,
  {
    files: ["src/**"],
    linterOptions: { reportUnusedDisableDirectives: "error" },
    plugins: { "react-hooks": hooks },
    rules: { "react-hooks/rules-of-hooks": "error", "react-hooks/exhaustive-deps": "error" },
  },
  Object.entries(LAYERS).flatMap(([folder, allowed]) =>
    DEPTHS.map((depth) => layer(folder, allowed, depth)),
  ),
);
