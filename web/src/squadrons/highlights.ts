/** What marks a battle's replay: the shots that told, and the sinkings. */
import type { Highlight } from "../table/Scrubber";
import type { Entry } from "./types";

const KINDS: Record<string, Highlight["kind"]> = { sunk: "point", hit: "combat" };

/** `told` has the entry that each frame shows. */
export function highlightsOf(told: (Entry | undefined)[]): Highlight[] {
  return told.flatMap((entry, frame) => {
    const kind = entry && KINDS[entry.kind];
    return kind ? { kind, frame, text: entry.text } : [];
  });
}
