import type { ComponentChildren } from "preact";
import { Portrait } from "../olympics/art/ShipArt";
import { lookOf } from "../olympics/board/looks";
import type { Catalog } from "../olympics/types";
import { Glyph } from "../ui/Icon";

export const CUP =
  "M7 4h10v6a5 5 0 0 1-10 0ZM7 6H3v1a4 4 0 0 0 4 4m10-5h4v1a4 4 0 0 1-4 4m-5 4v5m-4 0h8";
export const CALENDAR = "M4 6h16v14H4ZM4 10h16M8 3v4m8-4v4m-7 8 2 2 4-4";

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

/** A ship of the Olympics. Other games' squadrons have no picture here. */
export function Emblem({ ship, catalog }: { ship: string; catalog: Catalog | null }) {
  const hull = catalog?.ships.find(({ id }) => id === ship)?.hull;
  return hull ? <Portrait hull={hull} /> : null;
}

export function eventLook(id: string, catalog: Catalog | null) {
  const events = catalog?.rink.events ?? [];
  const event = events.find((each) => each.id === id);
  return event ? lookOf(event, events) : { tone: "tone-all", icon: CUP };
}

export function EventIcon({ id, catalog }: { id: string; catalog: Catalog | null }) {
  const { tone, icon } = eventLook(id, catalog);
  return (
    <span class={`event-icon ${tone}`}>
      <Glyph path={icon} />
    </span>
  );
}

export function Medal({ rank }: { rank: number }) {
  return <b class={`medal place-${rank}`}>{rank}</b>;
}
