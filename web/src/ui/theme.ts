import { recall, remember } from "../net/storage";

const root = document.documentElement;

export function restoreTheme(): void {
  root.dataset.theme = recall("theme") ?? "";
}

export function switchTheme(): void {
  const systemTheme = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const wanted = (root.dataset.theme || systemTheme) === "dark" ? "light" : "dark";
  // Coming back to the system's theme means following it again.
  remember("theme", wanted === systemTheme ? "" : wanted);
  restoreTheme();
}

export function prefersStillness(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}
