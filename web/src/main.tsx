import { render } from "preact";
// Imported here, not from a style sheet, so that the build lists the typeface in licenses.txt.
import "@fontsource/barlow/latin-400.css";
import "@fontsource/barlow/latin-600.css";
import "@fontsource/barlow-condensed/latin-700.css";
import "./app/index.css";
import { App } from "./app/App";
import { followMe } from "./online/me";
import { restoreTheme } from "./ui/theme";

restoreTheme();
followMe();
const root = document.getElementById("app");
if (root) render(<App />, root);
