import { Glyph } from "../../ui/Icon";
import { why } from "../../ui/Why";
import { allOf } from "../../ui/words";
import { lookOf } from "../board/looks";
import type { View } from "../types";
import { pointsText } from "../words";
import { SeatTag } from "./SeatTag";

/** Each seat's points by event, winners first. */
export function Podium({ view }: { view: View }) {
  const { seats, scores, winners, points, resigned } = view;
  const { events } = view.rink;
  const rank = (seat: string) =>
    resigned.includes(seat) ? -1 : 4 * (scores[seat] ?? 0) + Number(winners.includes(seat));
  const earned = (seat: string, event: string) =>
    points.reduce(
      (sum, point) => sum + (point.seat === seat && point.event === event ? point.worth : 0),
      0,
    );
  const tied = seats.filter(
    (seat) => !resigned.includes(seat) && scores[seat] === scores[winners[0] ?? ""],
  ).length;
  return (
    <>
      <table class="figures podium" aria-label="Result">
        <thead>
          <tr>
            <td />
            {events.map((event) => {
              const { tone, icon } = lookOf(event, events);
              return (
                <th class={tone} {...why(event.name, `olympics/${event.rule ?? "7.1"}`)}>
                  <Glyph path={icon} />
                  <span class="spoken">{event.name}</span>
                </th>
              );
            })}
            <th>Total</th>
          </tr>
        </thead>
        <tbody>
          {seats
            .toSorted((one, other) => rank(other) - rank(one))
            .map((seat) => (
              <tr class={winners.includes(seat) ? "total" : ""}>
                <th scope="row">
                  <SeatTag seats={seats} seat={seat} />
                </th>
                {events.map(({ id }) => (
                  <td>{earned(seat, id) ? pointsText(earned(seat, id)) : "–"}</td>
                ))}
                <td>
                  <b>{pointsText(scores[seat])}</b>
                </td>
              </tr>
            ))}
        </tbody>
      </table>
      {resigned.length > 0 && <p class="note">{allOf(resigned)} resigned.</p>}
      {tied > winners.length && (
        <p class="note">The scores were level, so the tie-break decided it.</p>
      )}
    </>
  );
}
