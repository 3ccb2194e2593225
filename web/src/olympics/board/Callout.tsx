import { useState } from "preact/hooks";
import { centre } from "../hex";
import type { Entry, View } from "../types";
import { eventName, focusOf } from "../view";
import { bounds } from "./Ice";

const SHOUTS: Record<string, string> = {
  slide: "Slide!",
  tumble: "Tumble!",
  wall: "Wall!",
  pole: "Pole!",
  destroyed: "Destroyed!",
};

export function shoutFor(entry: Entry, view: View): string | undefined {
  if (entry.kind === "point") return `+1 ${eventName(view.rink.events, entry.event)}`;
  return SHOUTS[entry.kind];
}

/** A word that floats up from the ship as something happens to it. */
export function Callout({ entry, view }: { entry: Entry; view: View }) {
  const { hex } = focusOf(view).ship;
  const [place] = useState(hex && centre(hex));
  if (!place) return null;
  const x = Math.max(7, Math.min(bounds(view.rink).width - 12, place.x));
  return (
    <g transform={`translate(${x} ${Math.max(4, place.y - 2.5)})`}>
      <text class={`callout ${entry.kind}`}>{shoutFor(entry, view)}</text>
    </g>
  );
}
