import { Icon, type IconName } from "../../shell/Icon";
import type { RinkEvent } from "../types";
import { type Fact, factsOf } from "./facts";
import type { Odds, Route } from "./routes";

const ICONS: Record<Fact["tone"], IconName> = {
  point: "star",
  good: "check",
  risk: "warning",
  bad: "warning",
  snow: "pause",
};

export function RouteFacts(props: { route: Route; odds: Odds | undefined; events: RinkEvent[] }) {
  const facts = props.odds ? factsOf(props.route, props.odds, props.events) : [];
  if (!facts.length) return null;
  return (
    <ul class="facts">
      {facts.map(({ tone, text }) => (
        <li class={tone}>
          <Icon name={ICONS[tone]} />

          {text}
        </li>
      ))}
    </ul>
  );
}
