import { useBrowserNotices } from "./browser";

/** Draws nothing. It is a component so that news of a move redraws nothing else either. */
export function BrowserNotices() {
  useBrowserNotices();
  return null;
}
