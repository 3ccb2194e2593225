import { render } from "preact";
// Imported here, not from a style sheet, so that the build lists the typeface in licenses.txt.
import "@fontsource/barlow/latin-400.css";
import "@fontsource/barlow/latin-600.css";
import "@fontsource/barlow-condensed/latin-700.css";
import "./shell/styles/index.css";
import { App } from "./shell/App";
import { followMe } from "./shell/online/me";
import { restoreTheme } from "./shell/theme";

restoreTheme();
followMe();
const root = document.getElementById("app");
if (root) render(<App />, root);
