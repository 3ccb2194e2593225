import { Glyph } from "../../ui/Icon";
import { why } from "../../ui/Why";
import type { Gathering, Outcome } from "../../online/types";
import { seatsByPlace } from "../../table/seats";
import { lookOf } from "../board/looks";
import type { View } from "../types";
import { pointsText } from "../words";
import { SeatTag } from "./SeatTag";

interface Props {
  view: View;
  outcome?: Outcome | null;
  table?: Gathering;
}

/** Each seat's points by event, in the order of their places. */
export function Podium({ view, outcome, table }: Props) {
  const { seats, scores, points } = view;
  const { events } = view.rink;
  const { winners = [], gone = {}, reasons = [] } = outcome ?? {};
  const earned = (seat: string, event: string) =>
    points.reduce(
      (sum, point) => sum + (point.seat === seat && point.event === event ? point.worth : 0),
      0,
    );
  const finishers = seats.filter((seat) => !Object.hasOwn(gone, seat));
  const tied = finishers.filter((seat) => scores[seat] === scores[winners[0] ?? ""]).length;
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
          {seatsByPlace(view, outcome).map((seat) => (
            <tr class={winners.includes(seat) ? "total" : ""}>
              <th scope="row">
                <SeatTag seats={seats} seat={seat} />
                {table?.online && (
                  <small>
                    <bdi>{table.players[seat]?.name}</bdi>
                  </small>
                )}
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
      {reasons.length > 0 && <p class="note">{reasons.join(" ")}</p>}
      {tied > winners.length && (
        <p class="note">The scores were level, so the tie-break decided it.</p>
      )}
    </>
  );
}
