import { centre, offset, onHex } from "../hex";
import type { Hex } from "../types";

/** A hex of a whole snowball has this strength. A weaker hex has partly melted. */
const FRESH = 2;

/** A heap with two clods at its foot, placed by the hex's label so that no two are alike. */
function heap(hex: Hex, size: number) {
  const middle = centre(hex);
  const clods = [0.6, 0.42].map((radius, index) => {
    const { x, y } = offset(middle, Number(hex) * 47 + index * 150, 0.72 * size);
    return <circle cx={x} cy={y} r={radius * size} />;
  });
  return [<circle cx={middle.x} cy={middle.y} r={1.08 * size} />, ...clods];
}

export function Snow({ snow }: { snow: Record<Hex, number> }) {
  const hexes = Object.keys(snow);
  const isMelting = (hex: Hex) => (snow[hex] ?? 0) < FRESH;
  const heaps = () => hexes.map((hex) => heap(hex, isMelting(hex) ? 0.55 : 1));
  return (
    <g class="snow">
      <radialGradient id="powder">
        <stop offset=".45" />
        <stop offset="1" stop-opacity="0" />
      </radialGradient>
      {hexes.map((hex) =>
        isMelting(hex) ? (
          <circle class="puddle" r="1.05" transform={onHex(hex)} />
        ) : (
          <circle r="1.9" fill="url(#powder)" transform={onHex(hex)} />
        ),
      )}
      <g class="snow-shadow" transform="translate(.12 .22)">
        {heaps()}
      </g>
      <g>{heaps()}</g>
      {hexes.map((hex) => (
        <g transform={onHex(hex)}>
          {!isMelting(hex) && (
            <path
              d={
                Number(hex) % 2
                  ? "M-.7.55q.6.35 1.3-.15q-.5.75-1.3.15"
                  : "M-.3.7q.8 0 1-.6q0 .9-1 .6"
              }
            />
          )}
          <text>{snow[hex]}</text>
        </g>
      ))}
    </g>
  );
}
