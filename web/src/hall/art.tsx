import { Portrait } from "../olympics/art/ShipArt";
import { lookOf } from "../olympics/board/looks";
import type { Catalog } from "../olympics/types";
import { CUP, Glyph } from "../ui/Icon";

/** A ship of the Olympics. Other games' squadrons have no picture here. */
export function Emblem({ ship, catalog }: { ship: string; catalog: Catalog | null }) {
  const hull = catalog?.ships.find(({ id }) => id === ship)?.hull;
  return hull ? <Portrait hull={hull} /> : null;
}

export function eventLook(id: string, catalog: Catalog | null) {
  const events = catalog?.rink.events ?? [];
  const event = events.find((other) => other.id === id);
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
