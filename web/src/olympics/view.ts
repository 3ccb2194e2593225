import { api } from "../shell/api";
import type { Catalog, Moment, RinkEvent, Ship, State, View } from "./types";

export const GAME = "olympics";
export const TITLE = "Winter Olympics";
export const IMPULSES = 32;

export const loadCatalog = () => api.catalog<Catalog>(GAME);

export function shipsOf(state: Pick<State, "units">): [name: string, ship: Ship][] {
  return Object.entries(state.units).filter((pair): pair is [string, Ship] => "type" in pair[1]);
}

/** The ship that the panels are about: the one being asked, else the viewer's, else the first. */
export function focusOf(view: View): { name: string; ship: Ship } {
  const ships = shipsOf(view);
  const found =
    ships.find(([name]) => name === view.question?.unit) ??
    ships.find(([, ship]) => ship.seat === view.seat) ??
    ships[0];
  if (!found) throw new Error("this game has no ships");
  return { name: found[0], ship: found[1] };
}

export function eventName(events: RinkEvent[], id: string | undefined): string {
  return events.find((event) => event.id === id)?.name ?? "";
}

export function momentText({ turn, impulse }: Moment): string {
  return `${turn}.${String(impulse).padStart(2, "0")}`;
}

export function isAfter(one: Moment, other: Moment): boolean {
  return one.turn === other.turn ? one.impulse > other.impulse : one.turn > other.turn;
}
