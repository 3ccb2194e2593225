import type { Point, Pointing } from "../../ui/Viewport";
import { centre, distance, onHex } from "../hex";
import type { Hex } from "../types";

/** A ring's outer edge, which is wider than its hex but short of the neighbours' centres. */
const REACH = 1.5;

/** Pointing anywhere within a ring means its hex. */
export function drawnToRings(pointing: Pointing, hexes?: Hex[]): Pointing {
  if (!hexes?.length) return pointing;
  const drawn = (at: Point) => hexes.map(centre).find((ring) => distance(ring, at) < REACH) ?? at;
  return {
    ...pointing,
    onPoint: (at, ...rest) => pointing.onPoint(at && drawn(at), ...rest),
    onPick: (at, keys) => pointing.onPick(drawn(at), keys),
  };
}

/** The hexes that a lesson points to. */
export function Rings({ hexes = [] }: { hexes?: Hex[] }) {
  return (
    <>
      {hexes.map((hex) => (
        <g key={hex} class="lesson-ring" transform={onHex(hex)}>
          <circle r="1.15" />
          <circle r="1.15" />
          <circle r="1.15" class="ripple" />
        </g>
      ))}
    </>
  );
}
