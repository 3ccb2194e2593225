import type { Area } from "../../ui/Viewport";
import { centre, range } from "../hex";
import type { Hex, Ship, View } from "../types";
import { focusOf, seekersOf, shipsOf } from "../view";

/** Rivals and the puck within this many hexes of the viewer's ship are part of its fight. */
const NEAR = 9;
const MARGIN = 8;

const chasersOf = (view: View, name: string): Hex[] =>
  seekersOf(view).flatMap(([, { hex, target }]) => (hex && target === name ? hex : []));

/** The ship that is nearest to a rival, to a seeker that chases it or to the puck. */
function busiest(view: View): [name: string, ship: Ship] | undefined {
  const ships = shipsOf(view).filter(([, { in_play, hex }]) => in_play && hex);
  const room = ([name, { seat, hex }]: [string, Ship]) => {
    const rivals = ships.flatMap(([, other]) => (other.seat === seat ? [] : [other.hex]));
    const about = [...rivals, ...chasersOf(view, name), view.units.puck.hex];
    return Math.min(...about.flatMap((other) => (hex && other ? range(hex, other) : [])));
  };
  return ships.toSorted((one, other) => room(one) - room(other))[0];
}

/**
 * The part of the rink that matters now: the viewer's ship and what is near it or chasing it.
 * Someone with no ship in play follows the busiest. Between turns the whole rink matters, and there is none.
 */
export function actionIn(view: View): Area | undefined {
  const own = focusOf(view);
  const isPlaying = own.ship.in_play && Object.hasOwn(view.own, own.name);
  const [name, ship] = (!isPlaying && busiest(view)) || [own.name, own.ship];
  const puck = view.units.puck.hex;
  const middle = ship.in_play ? ship.hex : null;
  if (!middle || view.impulse === 0) return undefined;
  const isNear = (hex: Hex | null): hex is Hex => !!hex && range(middle, hex) <= NEAR;
  const points = [
    middle,
    ...[puck, ...shipsOf(view).map(([, other]) => (other.in_play ? other.hex : null))].filter(
      isNear,
    ),
    ...chasersOf(view, name),
  ].map(centre);
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs) - MARGIN, Math.min(...ys) - MARGIN];
  return { x, y, width: Math.max(...xs) + MARGIN - x, height: Math.max(...ys) + MARGIN - y };
}
