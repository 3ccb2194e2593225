/** What matters most in a log: points and combat lead it and mark the replay, and plain movement is folded. */
import type { Weight } from "../table/Log";
import type { Highlight } from "../table/Scrubber";
import { retold } from "./retell";
import type { Entry, View } from "./types";
import { colourOf, hasSeveral, momentText } from "./view";

const COMBAT = new Set([
  ...["fire", "pulse", "break", "displace", "launch", "seeker-hit", "esg-hit", "raid"],
  ...["link", "check", "explosion", "destroyed"],
]);
const MOVEMENT = new Set([
  ...["maneuver", "speed", "speed-change", "snow", "lost-move", "gate", "spin", "rotate", "order"],
  ...["puck-wall", "puck-still", "seeker-het", "course"],
]);

export function weightOf({ kind, turn }: Entry): Weight | undefined {
  if (kind === "point") return "point";
  if (COMBAT.has(kind)) return "combat";
  // Before the first turn nothing moves, and the rolls for order say who is placed first.
  return turn > 0 && MOVEMENT.has(kind) ? "plain" : undefined;
}

/** `moments` names each frame of the replay. */
export function highlightsOf(view: View, log: Entry[], moments: string[]): Highlight[] {
  const frames = new Map(moments.map((moment, frame) => [moment, frame]));
  return retold(log).flatMap((entry) => {
    const [kind, frame] = [weightOf(entry), frames.get(momentText(entry))];
    if (!kind || kind === "plain" || frame === undefined) return [];
    const style = kind === "point" && hasSeveral(view) ? colourOf(view, entry.unit ?? "") : {};
    return { kind, frame, text: entry.text, style };
  });
}
