import { count } from "../../shell/words";
import type { Hex, View } from "../types";
import { RouteFacts } from "./RouteFacts";
import { type Route, waysTo } from "./routes";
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

  const { safe, risky } = waysTo(plot.maps, hex);
  const snow = view.snow[hex];
  const way = (route: Route, look: string, name: string) => (
    <div>
      <b class={`way ${look}`}>
        {name}: there on impulse {route.at(-1)?.impulse}
      </b>
      <RouteFacts
        route={route.slice(plot.route.length)}
        odds={plot.odds}
        events={view.rink.events}
      />
    </div>
  );
  const nothing = plot.maps.risky ? "Out of reach this turn" : "Looking for a route…";
  return (
    <div class="route-tip">
      {safe && way(safe, "safe", "Safe way")}
      {risky && way(risky, "risky", safe ? "Risky shortcut" : "Risky way")}
      {!safe && !risky && <b>{nothing}</b>}
      <small>
        Hex {hex}
        {snow && `, snow that holds you for ${count(snow, "move")}`}.{" "}
        {(safe ?? risky) && `${click} to add a waypoint.`}
        {safe && risky && !byTouch && " Shift-click for the shortcut."}
      </small>
    </div>
  );
}
