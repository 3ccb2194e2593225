import { Glyph, Icon } from "../../ui/Icon";
import { why } from "../../ui/Why";
import { lookOf } from "../board/looks";
import type { View } from "../types";
import { focusOf, isContested } from "../view";
import { pointsText } from "../words";
import { progressOf } from "./Events";
import { SeatTag } from "./SeatTag";
import { footing, type Reading, Readings, turning } from "./ShipCard";
import { bruisesOf, PeriodEnd } from "./Standings";

/** More seats than this have room only for their initials. */
const MOST_NAMED = 4;

/** What steering depends on, for screens where the full panels lie below the fold. */
export function Glance({ view }: { view: View }) {
  const { name, ship } = focusOf(view);
  const { events } = view.rink;
  const score: Reading = {
    name: "Score",
    value: pointsText(view.scores[ship.seat]),
    reason: "Your points so far.",
    rule: "olympics/7.1",
  };
  const rivals = isContested(view);
  const isTieBreak = view.gloves.length > 0 && !view.over;
  return (
    <section class="glance" aria-label="At a glance">
      <Readings
        readings={[footing(ship, view.options.ice), turning(ship), ...(rivals ? [] : [score])]}
      />
      {rivals && (
        <ul class="rival-scores" aria-label={isTieBreak ? "Damage taken" : "Scores"}>
          {(isTieBreak ? view.gloves : view.seats).map((seat) => (
            <li key={seat} class="row">
              <SeatTag
                seats={view.seats}
                seat={seat}
                brief={view.seats.length > MOST_NAMED || undefined}
              />
              <b>
                {isTieBreak ? `${bruisesOf(view, seat)} damage` : pointsText(view.scores[seat])}
              </b>
            </li>
          ))}
        </ul>
      )}
      {isTieBreak ? (
        <PeriodEnd view={view} />
      ) : (
        <ul>
          {events.map((event) => {
            const { tone, icon } = lookOf(event, events);
            const { text, brief, won } = progressOf(event, view, name);
            return (
              <li
                class={`event-name ${tone}`}
                {...why(`${event.name}: ${text}. ${event.goal}`, `olympics/${event.rule ?? "7.1"}`)}
              >
                <Glyph path={icon} />
                <span>{won ? <Icon name="star" /> : brief}</span>
              </li>
            );
          })}
        </ul>
      )}
    </section>
  );
}
