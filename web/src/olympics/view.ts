import { api } from "../net/api";
import { seatColour } from "../table/seats";
import type {
  Catalog,
  Moment,
  RinkEvent,
  RinkTable,
  Seeker,
  Sheet,
  Ship,
  State,
  View,
} from "./types";

export const GAME = "olympics";
export const TITLE = "Winter Olympics";
export const IMPULSES = 32;

export const loadCatalog = () => api.catalog<Catalog>(GAME);

/** The ships and weapons as one version of the rules has them. */
export const loadCatalogOf = (rules: number) => api.catalog<Catalog>(GAME, { rules });

export function shipsOf(state: Pick<State, "units">): [name: string, ship: Ship][] {
  return Object.entries(state.units).filter((pair): pair is [string, Ship] => "type" in pair[1]);
}

export function seekersOf(state: Pick<State, "units">): [name: string, seeker: Seeker][] {
  return Object.entries(state.units).filter((pair): pair is [string, Seeker] => "owner" in pair[1]);
}

export function shipNamed(state: Pick<State, "units">, name?: string | null): Ship | undefined {
  return shipsOf(state).find(([unit]) => unit === name)?.[1];
}

type Typed = Pick<Ship, "sheet" | "type">;

/** Two ships of one type have different sheets if their option mounts differ. */
export function sheetOf(view: Pick<View, "sheets">, ship: Typed): Sheet | undefined {
  return view.sheets[ship.sheet ?? ship.type];
}

export function hullOf(view: Pick<View, "sheets">, ship: Typed): string {
  return sheetOf(view, ship)?.hull ?? ship.type;
}

export const CRAFT_HULL = "centre-hull";

/** The damage that would destroy a small craft. */
export function hullLeft(craft: Ship): number {
  return craft.boxes[CRAFT_HULL] ?? 0;
}

/** Whether there is anything to meet or fire at. Even a lone ship may have the target, or snow to melt. */
export function hasContact(view: Pick<View, "crowded">): boolean {
  return view.crowded;
}

/** Whether there are several ships or craft. They may all be one player's. */
export function hasSeveral(state: Pick<State, "units">): boolean {
  return shipsOf(state).length > 1;
}

/** The ship that a unit came from, or the unit itself. All that Red launches is named like "Red.s1". */
export function motherOf(name: string): string {
  return name.replace(/\.s\d+$/, "");
}

const LAUNCHED = /\S+\.s\d+/g;

/** The number in the name of something launched. */
export function numberOf(name: string): string | undefined {
  return /\.s(\d+)$/.exec(name)?.[1];
}

/** What a reader calls a unit, as the log does: "Gold", "Gold's fighter 1" or "Gold's drone". */
export function titleOf(view: View, name: string): string {
  const [ship, seeker] = [shipNamed(view, name), seekerNamed(view, name)];
  if (seeker) return seeker.kind === "target" ? "the target" : `${seeker.owner}'s ${seeker.title}`;
  if (!ship?.mother) return name;
  return `${motherOf(name)}'s ${ship.type === "shuttle" ? "shuttle" : "fighter"} ${numberOf(name)}`;
}

/** A text with titles for the names that typed orders use. Seekers are numbered, since it may tell of several. */
export function withTitles(view: View, text: string): string {
  return text.replace(LAUNCHED, (name) =>
    seekerNamed(view, name) ? `${titleOf(view, name)} ${numberOf(name)}` : titleOf(view, name),
  );
}

/** A seeker as this seat knows it. */
export function seekerNamed(view: View, name?: string): Seeker | undefined {
  const seen = seekersOf(view).find(([unit]) => unit === name)?.[1];
  const known = seen && name ? view.own[seen.owner]?.seekers[name] : undefined;
  return seen && { ...seen, ...(known && { title: known.title, warhead: known.warhead }) };
}

export function isContested(view: Pick<View, "seats">): boolean {
  return view.seats.length > 1;
}

/** A style that sets `--seat` for a ship or what it launches. A lone player's two ships each have their own. */
export function colourOf(view: View, unit: string) {
  const ship = motherOf(unit);
  if (!shipNamed(view, ship)) return { "--seat": "#5a6778" };
  if (isContested(view)) return seatColour(view.seats, shipNamed(view, ship)?.seat ?? ship);
  return seatColour(
    shipsOf(view).flatMap(([name, { mother }]) => (mother ? [] : name)),
    ship,
  );
}

/** Whether the ship may be given a route now. A bid, or a bump among other ships, comes first. */
export function isSteering(view: View): boolean {
  const pointed = ["energy", "place", "auction", ...(hasContact(view) ? ["bump"] : [])];
  return view.question !== null && !pointed.includes(view.question.name);
}

/** Whether this impulse's moves are made, and its fire is still to come. */
export function isActing(view: View): boolean {
  return hasContact(view) && ["activity", "fire"].includes(view.question?.name ?? "");
}

export function waitsForBots({ question, waiting, bots }: RinkTable): boolean {
  return !question && waiting.length > 0 && waiting.every((seat) => Object.hasOwn(bots, seat));
}

/** A key for the open decision. It names the seat, since each seat at a shared screen numbers its own. */
export function decisionOf({ seat, decision }: RinkTable): string {
  return `${seat} ${decision}`;
}

/** The ship that the panels are about: the one being asked, else the viewer's, else the first. */
export function focusOf(view: View): { name: string; ship: Ship } {
  const ships = shipsOf(view);
  const found =
    ships.find(([name]) => name === view.question?.unit) ??
    ships.find(([, ship]) => ship.seat === view.seat) ??
    ships[0];
  if (!found) throw new Error("this game has no ships");
  const [name, ship] = found;
  return { name, ship };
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

export function impulsesSince(then: Moment, now: Moment): number {
  return (now.turn - then.turn) * IMPULSES + now.impulse - then.impulse;
}
