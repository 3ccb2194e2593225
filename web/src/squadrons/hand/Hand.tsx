import { useKeys } from "../../ui/useKeys";
import { pickCard } from "./choice";
import { PlayingCard } from "./PlayingCard";
import type { Desk } from "./steps";

export function Hand({ desk, ready, advised }: { desk: Desk; ready: boolean; advised: number[] }) {
  const { table, choice, choose } = desk;
  const pick = (place: number) => ready && choose(pickCard(table, choice, place));
  const digits = table.hand.map((_, place) => [place + 1, () => pick(place)]);
  useKeys({ escape: () => choose({}), ...Object.fromEntries(digits) });
  const chosen: (number | undefined)[] = choice.discards ?? [choice.card, choice.critical];
  const slots = table.edition.hand_limit;
  return (
    <section
      class={choice.discards ? "hand discarding" : "hand"}
      aria-label={`${table.seat}'s hand`}
      style={{ "--slots": slots, "--slots-in-two-rows": Math.ceil(slots / 2) }}
    >
      {table.hand.map((advice, place) => {
        const card = table.cards[advice.card];
        return (
          card && (
            <PlayingCard
              card={card}
              advice={advice}
              chosen={chosen.includes(place)}
              advised={advised.includes(place)}
              bar={ready && !choice.discards ? advice.why_not : null}
              disabled={!ready}
              onClick={() => pick(place)}
            />
          )
        );
      })}
      {table.hand.length === 0 && <p class="muted">You hold no cards.</p>}
    </section>
  );
}
