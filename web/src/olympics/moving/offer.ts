import type { Preview } from "./RouteLayer";

/** Shows on the board what a button would do; null takes it away. */
export type Offer = (preview: Preview | null) => void;

export function previewing(offer: Offer, preview: Preview) {
  const show = () => offer(preview);
  const hide = () => offer(null);
  return { onPointerEnter: show, onFocus: show, onPointerLeave: hide, onBlur: hide };
}
