import js from "@eslint/js";
import hooks from "eslint-plugin-react-hooks";
import { defineConfig } from "eslint/config";
import typescript from "typescript-eslint";

/** `outside` matches the imports that leave the shell from these files. */
const keptInShell = (files, outside) => ({
  files: [files],
  rules: {
    "no-restricted-imports": [
      "error",
      { patterns: [{ regex: outside, message: "The shell knows games only through games.ts." }] },
    ],
  },
});

export default defineConfig(
  js.configs.recommended,
  typescript.configs.strict,
  {
    files: ["src/**"],
    plugins: { "react-hooks": hooks },
    rules: { "react-hooks/rules-of-hooks": "error", "react-hooks/exhaustive-deps": "error" },
  },
  keptInShell("src/shell/*", "^\\.\\./(?!games$|editor/|hall|lessons/|paper/|rulebook/|notices/)"),
  keptInShell("src/shell/*/**", "^\\.\\./\\.\\./(?!games$)"),
);
