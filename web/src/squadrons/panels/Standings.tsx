import { Icon } from "../../ui/Icon";
import { seatColour } from "../../table/seats";
import { why } from "../../ui/Why";
import type { View } from "../types";
import { vesselsOf } from "../view";

const SCORING =
  "A sunk ship gives up her points, and one with half her hit points gone gives up half. " +
  "Rivals share them by the hits that each did. Most points win.";

export function Standings({ view, bots }: { view: View; bots?: Record<string, string> }) {
  return (
    <section class="card standings" aria-label="Score">
      <h2 {...why(SCORING, "squadrons/2.8")}>Score</h2>
      <ul>
        {view.seats.map((seat) => {
          const vessels = vesselsOf(view, seat);
          const afloat = vessels.filter(({ hull }) => !hull.sunk).length;
          const bot = bots && Object.hasOwn(bots, seat) && ` · ${bots[seat]} bot`;
          return (
            <li style={seatColour(view.seats, seat)}>
              <span>
                <b>{seat}</b>
                <small>
                  {afloat} of {vessels.length} afloat{bot}
                </small>
              </span>
              {view.winners.includes(seat) && <Icon name="star" />}
              <strong {...why(SCORING, "squadrons/2.8")}>{view.scores[seat]}</strong>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
