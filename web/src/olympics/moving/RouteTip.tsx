import { openRule } from "../../ui/RuleLink";
import { useKeys } from "../../ui/useKeys";
import { TipRule } from "../../ui/Why";
import type { Means } from "../../ui/Viewport";
import type { Hex, View } from "../types";
import { RouteFacts } from "./RouteFacts";
import type { Plot } from "./usePlot";
import { describeWays } from "./ways";

/** How to pick what is pointed at. */
export const PICK: Record<Means, string> = {
  mouse: "Click",
  touch: "Tap again",
  keys: "Press Space",
};

const SHORTCUT: Record<Means, string> = {
  mouse: "Shift-click for the shortcut.",
  touch: "You can then choose the shortcut.",
  keys: "Shift-Space for the shortcut.",
};

interface Props {
  view: View;
  plot: Plot;
  hex: Hex;
  by: Means;
}

export function RouteTip(props: Props) {
  const { plot, hex, by } = props;
  if (hex !== plot.route.at(-1)?.hex) return <Ways {...props} />;
  return <b>{by === "mouse" ? "Click again" : PICK[by]} to go</b>;
}

function Ways({ view, plot, hex, by }: Props) {
  const { ways, nothing, note, rule } = describeWays(view, plot, hex);
  useKeys({ f1: () => openRule(rule) });
  return (
    <div class="route-tip">
      {ways.map(({ look, title, facts }) => (
        <div>
          <b class={`way ${look}`}>{title}</b>
          <RouteFacts facts={facts} />
        </div>
      ))}
      {!ways.length && <b>{nothing}</b>}
      <small>
        {note} {ways.length > 0 && `${PICK[by]} to add a waypoint.`}{" "}
        {ways.length > 1 && SHORTCUT[by]}
      </small>
      <TipRule rule={rule} />
    </div>
  );
}
