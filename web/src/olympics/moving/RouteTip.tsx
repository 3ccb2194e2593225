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
  mouse: "Shift-click for the last of these.",
  touch: "You can then choose another way.",
  keys: "Shift-Space for the last of these.",
};

interface Props {
  view: View;
  plot: Plot;
  hex: Hex;
  by: Means;
}

export function RouteTip({ view, plot, hex, by }: Props) {
  const { ways, nothing, isLater, note, rule } = describeWays(view, plot, hex);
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
        {isLater && `${PICK[by]} to plan on into the next turn.`}
        {ways.length > 1 && SHORTCUT[by]}
      </small>
      <TipRule rule={rule} />
    </div>
  );
}
