import { centre, offset, onHex } from "../hex";
import type { Hex } from "../types";

/** A few lumps for each hex, turned by its label so that no two drifts are alike. */
function lumps(hex: Hex) {
  const middle = centre(hex);
  const around = [0, 1, 2, 3, 4].map((lump) => {
    const { x, y } = offset(middle, Number(hex) * 47 + lump * 72, 0.5);
    return <circle cx={x} cy={y} r={0.46 + ((Number(hex) + lump) % 3) * 0.08} />;
  });
  return [<circle cx={middle.x} cy={middle.y} r=".9" />, ...around];
}

export function Snow({ snow }: { snow: Record<Hex, number> }) {
  const hexes = Object.keys(snow);
  return (
    <g class="snow">
      <g class="snow-shadow" transform="translate(.14 .24)">
        {hexes.map(lumps)}
      </g>
      <g>{hexes.map(lumps)}</g>
      {hexes.map((hex) => (
        <g transform={onHex(hex)}>
          <path d="M-.6.4q.6.4 1.2 0" transform={`rotate(${((Number(hex) * 13) % 50) - 35})`} />
          <text y="-.08">{snow[hex]}</text>
        </g>
      ))}
    </g>
  );
}
