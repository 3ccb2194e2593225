import type { ComponentChildren } from "preact";

const LEAF = "M0 0C-5-3-6-10-3-15 2-11 3-4 0 0Z";
const LEAVES = [14, 32, 50, 68, 86, 104, 122, 140];

/** A wreath around an emblem. */
export function Laurel({ children }: { children: ComponentChildren }) {
  const branch = LEAVES.map((angle) => (
    <g transform={`rotate(${angle}) translate(0 41) rotate(-90)`}>
      <path d={LEAF} transform="rotate(-14)" />
      <path d={LEAF} transform="scale(-1 1) rotate(-26)" opacity="0.7" />
    </g>
  ));
  return (
    <div class="laurel">
      <svg viewBox="-54 -54 108 108" aria-hidden="true">
        {branch}
        <g transform="scale(-1 1)">{branch}</g>
      </svg>
      {children}
    </div>
  );
}
