import { Glyph, Icon } from "../../shell/Icon";
import { why } from "../../shell/Why";
import { lookOf } from "../board/looks";
import type { View } from "../types";
import { focusOf } from "../view";
import { pointsText } from "../words";
import { progressOf } from "./Events";
import { footing, type Reading, Readings, turning } from "./ShipCard";

/** What steering depends on, for screens where the full panels lie below the fold. */
export function Glance({ view }: { view: View }) {
  const { name, ship } = focusOf(view);
  const { events } = view.rink;
  const score: Reading = [
    "Score",
    pointsText(view.scores[ship.seat]),
    "Your points so far.",
    "olympics/7.1",
  ];
  return (
    <section class="glance" aria-label="At a glance">
      <Readings readings={[footing(ship, view.options.ice), turning(ship), score]} />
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
    </section>
  );
}
