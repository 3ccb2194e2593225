import { Icon, type IconName } from "../../ui/Icon";
import type { Fact } from "./facts";

const ICONS: Record<Fact["tone"], IconName> = {
  point: "star",
  good: "check",
  minor: "warning",
  risk: "warning",
  bad: "warning",
  snow: "pause",
  later: "next",
};

export function RouteFacts({ facts }: { facts: Fact[] }) {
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
