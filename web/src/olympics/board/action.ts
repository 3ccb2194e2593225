import type { Area } from "../../ui/Viewport";
import { centre, range } from "../hex";
import type { Hex, View } from "../types";
import { focusOf, seekersOf, shipsOf } from "../view";

/** Rivals and the puck within this many hexes of the viewer's ship are part of its fight. */
const NEAR = 9;
const MARGIN = 8;

/**
 * The part of the rink that matters now: the viewer's ship and what is near it or chasing it.
 * Someone with no ship in play follows the puck. Between turns the whole rink matters, and there is none.
 */
export function actionIn(view: View): Area | undefined {
  const { name, ship } = focusOf(view);
  const puck = view.units.puck.hex;
  const middle = ship.in_play && Object.hasOwn(view.own, name) ? ship.hex : puck;
  if (!middle || view.impulse === 0) return undefined;
  const isNear = (hex: Hex | null): hex is Hex => !!hex && range(middle, hex) <= NEAR;
  const points = [
    middle,
    ...[puck, ...shipsOf(view).map(([, other]) => (other.in_play ? other.hex : null))].filter(
      isNear,
    ),
    ...seekersOf(view).flatMap(([, { hex, target }]) => (hex && target === name ? hex : [])),
  ].map(centre);
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs) - MARGIN, Math.min(...ys) - MARGIN];
  return { x, y, width: Math.max(...xs) + MARGIN - x, height: Math.max(...ys) + MARGIN - y };
}
