import { count } from "../../shell/words";
import type { Hex, View } from "../types";
import { RouteFacts } from "./RouteFacts";
import { hitsWall, type Route } from "./routes";
import type { Plot } from "./usePlot";

interface Props {
  view: View;
  plot: Plot;
  hex: Hex;
  byTouch: boolean;
}

/** What it would mean to go to the hex under the pointer. */
export function RouteTip({ view, plot, hex, byTouch }: Props) {
  const click = byTouch ? "Tap again" : "Click";
  if (hex === plot.route.at(-1)?.hex) return <b>{byTouch ? click : "Click again"} to go</b>;

  const { safe, risky, detour, searching } = plot.waysTo(hex);
  const snow = view.snow[hex];
  const way = (route: Route, look: string, name: string, from = plot.route.length) => (
    <div>
      <b class={`way ${look}`}>
        {name}: there on impulse {route.at(-1)?.impulse}
      </b>
      <RouteFacts facts={plot.factsOf(route, from)} />
    </div>
  );
  const nothing = searching ? "Looking for a route…" : "Out of reach this turn";
  return (
    <div class="route-tip">
      {safe && way(safe, "safe", hitsWall(safe) ? "Along the wall" : "Safe way", detour && 0)}
      {detour && <small>The whole route, with another facing at your last waypoint.</small>}
      {risky &&
        way(risky, "risky", safe && risky.length < safe.length ? "Risky shortcut" : "Risky way")}
      {!safe && !risky && <b>{nothing}</b>}
      <small>
        Hex {hex}
        {snow && `, snow that holds you for ${count(snow, "move")}`}.{" "}
        {(safe ?? risky) && `${click} to add a waypoint.`}
        {!safe && !risky && !searching && plot.route.length > 0 && "A step back may open a way."}
        {safe && risky && !byTouch && " Shift-click for the shortcut."}
      </small>
    </div>
  );
}
