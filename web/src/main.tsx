import { render } from "preact";
// Imported here, not from a style sheet, so that the build lists the typeface in licenses.txt.
import "@fontsource/barlow/latin-400.css";
import "@fontsource/barlow/latin-600.css";
import "@fontsource/barlow-condensed/latin-700.css";
import "./app/index.css";
import { App } from "./app/App";
import { followMe } from "./online/me";
import { restoreTheme } from "./ui/theme";

/** Firefox before 121 lacks `:has()`. The build marks the rules that use it, and this applies them. */
async function supplyHasSelector() {
  const { default: supply } = await import("css-has-pseudo/browser");
  const observedAttributes = ["aria-current", "aria-pressed", "data-rivals", "data-won", "open"];
  supply(document, { observedAttributes });
}

// old-browser.js takes the root away from a browser that cannot run the page.
const root = document.getElementById("app");
if (root) {
  if (!CSS.supports("selector(:has(*))")) void supplyHasSelector();
  restoreTheme();
  followMe();
  render(<App />, root);
}
