/** Where each piece is drawn: on its hex, unless it would hide another there. */
import type { Point } from "../../ui/Viewport";
import { angleOf, centre, distance, offset } from "../hex";
import type { Hex, Ship, State } from "../types";
import { seekersOf, shipsOf } from "../view";

export type Spots = Map<string, Point>;

/** How far from a ship's middle a seeker in its hex, or the next one, is drawn. */
const BESIDE_SHIP = 2.4;
const SHIP_WIDTH = 2.8;
const SEEKER_GAP = 0.8;

export function shipsOnIce(state: Pick<State, "units">): { name: string; ship: Ship; hex: Hex }[] {
  return shipsOf(state).flatMap(([name, ship]) =>
    ship.hex && (ship.in_play || ship.destroyed) ? { ship, name, hex: ship.hex } : [],
  );
}

/** Whether a ship has another so close that both must be drawn small. */
export function isHemmedIn(state: Pick<State, "units">, spots: Spots, name: string): boolean {
  const at = spots.get(name);
  return shipsOnIce(state).some((other) => {
    const there = spots.get(other.name);
    return other.name !== name && at && there && distance(at, there) < SHIP_WIDTH;
  });
}

/** The nearest place at which a ship does not hide a seeker. */
function clearOf(seeker: Point, ship: Point): Point {
  const apart = distance(seeker, ship);
  if (apart >= BESIDE_SHIP || apart === 0) return seeker;
  const stretch = BESIDE_SHIP / apart;
  return { x: ship.x + stretch * (seeker.x - ship.x), y: ship.y + stretch * (seeker.y - ship.y) };
}

export function spotsOf(state: Pick<State, "units">): Spots {
  const spots: Spots = new Map();
  const ships = shipsOnIce(state);
  const shipsIn = (hex: Hex) => ships.filter((other) => other.hex === hex).map(({ name }) => name);
  for (const { name, hex } of ships) {
    const sharing = shipsIn(hex);
    const radius = sharing.length > 1 ? 0.5 + 0.2 * sharing.length : 0;
    spots.set(
      name,
      offset(centre(hex), 270 + (360 * sharing.indexOf(name)) / sharing.length, radius),
    );
  }
  const seekers = seekersOf(state).filter(([, { hex }]) => hex);
  const shipSpots = [...spots.values()];
  for (const [name, { hex, facing, owner }] of seekers) {
    const sharing = seekers.filter(([, other]) => other.hex === hex).map(([other]) => other);
    const hosts = shipsIn(hex);
    // It is leaving its own ship, or arriving at another.
    const ahead = hosts.includes(owner) ? BESIDE_SHIP : hosts.length ? -BESIDE_SHIP : 0;
    const middle = shipSpots.reduce(clearOf, offset(centre(hex), angleOf(facing), ahead));
    const gap = Math.min(SEEKER_GAP, 3 / sharing.length);
    const aside = gap * (sharing.indexOf(name) - (sharing.length - 1) / 2);
    spots.set(name, offset(middle, angleOf(facing) + 90, aside));
  }
  const { hex } = state.units.puck;
  if (hex) spots.set("puck", offset(centre(hex), 135, shipsIn(hex).length ? 1.6 : 0));
  return spots;
}
