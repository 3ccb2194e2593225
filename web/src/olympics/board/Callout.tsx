import { centre } from "../hex";
import type { Entry, Hex, View } from "../types";
import { eventName, isContested, shipNamed } from "../view";
import { pointsText } from "../words";
import { bounds } from "./Ice";

/** The word for each kind of log entry that is called out whoever's ship it happens to. */
const SHOUTS: Record<string, string> = {
  tumble: "Tumble!",
  check: "Check!",
  destroyed: "Destroyed!",
  crippled: "Crippled!",
  displaced: "Displaced!",
  webbed: "Webbed!",
  footprints: "Spotted!",
};
const OWN_SHOUTS: Record<string, string> = { slide: "Slide!", wall: "Wall!", pole: "Pole!" };

export function shoutFor(
  { kind, turn, event, unit, amount }: Entry,
  view: View,
): string | undefined {
  if (kind === "point") {
    const point = view.points.find((earned) => earned.turn === turn && earned.event === event);
    return `+${pointsText(point?.worth ?? 1)} ${eventName(view.rink.events, event)}`;
  }
  const rivals = isContested(view);
  if (rivals && kind === "damage") return `−${amount}`;
  const isOwn = !rivals || shipNamed(view, unit)?.seat === view.seat;
  return SHOUTS[kind] ?? (isOwn ? OWN_SHOUTS[kind] : undefined);
}

/** A word that floats up from a ship as something happens to it. */
export function Callout({ entry, view, hex }: { entry: Entry; view: View; hex: Hex }) {
  const shout = shoutFor(entry, view);
  if (!shout) return null;
  const { x, y } = centre(hex);
  const place =
    entry.kind === "damage"
      ? `${x + 2.6} ${y + 1}`
      : `${Math.max(7, Math.min(bounds(view.rink).width - 12, x))} ${Math.max(4, y - 2.5)}`;
  return (
    <g transform={`translate(${place})`}>
      <text class={`callout ${entry.kind}`}>{shout}</text>
    </g>
  );
}
