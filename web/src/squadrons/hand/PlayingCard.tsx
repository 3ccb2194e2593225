import type { Citation } from "../../ui/RuleLink";
import { why } from "../../ui/Why";
import { CardArt } from "../art/CardArt";
import type { Advice, Card } from "../types";

const FAMILIES: Record<string, string> = {
  salvo: "attack",
  torpedo: "attack",
  bridge: "critical",
  fire: "critical",
  reinforcement: "support",
};

const RULES: Record<string, Citation> = {
  attack: "squadrons/2.4",
  reaction: "squadrons/2.5",
  critical: "squadrons/2.6",
  support: "squadrons/2.7",
};

export function familyOf(card: Card | undefined): string {
  return FAMILIES[card?.kind ?? ""] ?? "reaction";
}

interface Props {
  card: Card;
  advice: Advice;
  chosen: boolean;
  /** The admiral would play it. */
  advised: boolean;
  /** Why the card cannot be played, when that is worth saying. */
  bar: string | null;
  disabled: boolean;
  onClick?(): void;
}

export function PlayingCard({ card, advice, chosen, advised, bar, disabled, onClick }: Props) {
  const { hits } = advice;
  return (
    <button
      class={`playing-card${bar ? " barred" : ""}${advised ? " advised" : ""}`}
      {...(bar ? why(bar, RULES[familyOf(card)]) : {})}
      data-family={familyOf(card)}
      aria-pressed={chosen}
      disabled={disabled}
      onClick={onClick}
    >
      <span class="title">{card.title}</span>
      <span class="picture">
        <CardArt card={card} />
        {hits === 0 && <span class="punch">Out of range</span>}
        {hits !== null && hits > 0 && (
          <span class="punch">
            {hits !== card.hits && <s aria-hidden="true">{card.hits}</s>}
            <b>{hits}</b> {hits === 1 ? "hit" : "hits"}
          </span>
        )}
      </span>
      <span class="rule">{card.text}</span>
      <span class="foot">{bar ?? familyOf(card)}</span>
    </button>
  );
}
