import { render } from "preact";
import "./shell/styles/index.css";
import { App } from "./shell/App";
import { restoreTheme } from "./shell/theme";

restoreTheme();
const root = document.getElementById("app");
if (root) render(<App />, root);
