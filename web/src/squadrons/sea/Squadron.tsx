import { seatColour } from "../../table/seats";
import { why } from "../../ui/Why";
import { count, oneTo } from "../../ui/words";
import type { View } from "../types";
import { attackInFlight, vesselsOf } from "../view";
import type { Mark } from "./marks";
import { type Offer, WarshipCard } from "./WarshipCard";

interface Props {
  view: View;
  seat: string;
  marks: Map<string, Mark>;
  offers?: Map<string, Offer>;
}

export function Squadron({ view, seat, marks, offers }: Props) {
  const vessels = vesselsOf(view, seat);
  const { navy, era } = vessels[0]?.ship ?? {};
  const reserve = view.squadrons[seat]?.reserve.filter((name) => !view.ships[name]) ?? [];
  const cards = view.hand_sizes[seat] ?? 0;
  const held = `${count(cards, "card")} in hand`;
  const attack = attackInFlight(view);
  const smoke = view.smoke.includes(seat) && !view.over;
  return (
    <section
      class={smoke ? "squadron smoked" : "squadron"}
      aria-label={`${seat}'s squadron`}
      style={{ ...seatColour(view.seats, seat), "--ships": vessels.length }}
    >
      <header>
        <h2>{seat}</h2>
        <span class="navy">
          {navy} {era}
        </span>
        <b class="points">{count(view.scores[seat] ?? 0, "point")}</b>
        {view.player === seat && !view.over && <b class="to-play">Has the turn</b>}
        {smoke && <b>Behind smoke</b>}
        {reserve.length > 0 && (
          <span
            class="reserve"
            {...why(`Reinforcement cards bring in: ${reserve.join(", then ")}.`, "squadrons/2.7")}
          >
            {count(reserve.length, "reserve ship")}
          </span>
        )}
        <span class="backs" role="img" aria-label={held} data-why={held} data-rule="squadrons/2.2">
          {oneTo(cards).map(() => (
            <i />
          ))}
        </span>
      </header>
      <ul>
        {vessels.map(({ ship, hull }) => (
          <WarshipCard
            key={ship.name}
            ship={ship}
            hull={hull}
            offer={offers?.get(ship.name)}
            mark={marks.get(ship.name)}
            incoming={attack?.target === ship.name ? attack.hits : undefined}
          />
        ))}
      </ul>
    </section>
  );
}
