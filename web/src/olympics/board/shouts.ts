import type { Entry, View } from "../types";
import { eventName, isContested, shipNamed } from "../view";
import { pointsText } from "../words";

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

export function shoutFor({ kind, turn, event, unit }: Entry, view: View): string | undefined {
  if (kind === "point") {
    const point = view.points.find((earned) => earned.turn === turn && earned.event === event);
    return `+${pointsText(point?.worth ?? 1)} ${eventName(view.rink.events, event)}`;
  }
  const isOwn = !isContested(view) || shipNamed(view, unit)?.seat === view.seat;
  return SHOUTS[kind] ?? (isOwn ? OWN_SHOUTS[kind] : undefined);
}
