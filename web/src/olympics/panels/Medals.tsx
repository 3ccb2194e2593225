import { useState } from "preact/hooks";
import { Glyph, IconButton } from "../../ui/Icon";
import { Medal, type MedalName, Podium } from "../../ui/Podium";
import { why } from "../../ui/Why";
import type { Gathering, Outcome } from "../../online/types";
import { seatColour, seatsByPlace } from "../../table/seats";
import { lookOf } from "../board/looks";
import { allAroundMedal, earned, eventMedal } from "../placings";
import type { View } from "../types";
import { pointsInWords, pointsText } from "../words";
import { SeatTag } from "./SeatTag";
import "../styles/result.css";

interface Props {
  view: View;
  outcome?: Outcome | null;
  table?: Gathering;
}

/** The all-around podium, over the rink at the end of a game, until it is put away. */
export function Ceremony({ view, outcome, table }: Props) {
  const [closed, setClosed] = useState(false);
  if (closed || !outcome?.winners.length) return null;
  const medallists = view.seats.flatMap((seat) => {
    const medal = allAroundMedal(view, outcome, seat);
    const name = (table?.online && table.players[seat]?.name) || seat;
    const colour = seatColour(view.seats, seat)["--seat"];
    return medal ? { name, medal, colour, score: pointsInWords(view.scores[seat]) } : [];
  });
  const subtitle = wasBroken(view, outcome) ? "Decided by the tie-break" : undefined;
  return (
    <div class="ceremony">
      <div>
        <Podium title="All-around" subtitle={subtitle} medallists={medallists} />
        <IconButton icon="close" label="Put the podium away" onClick={() => setClosed(true)} />
      </div>
    </div>
  );
}

/** Whether someone who finished has a winner's score, and is no winner. */
function wasBroken({ seats, scores }: View, { winners, gone }: Outcome): boolean {
  const finishers = seats.filter((seat) => !Object.hasOwn(gone, seat));
  const level = finishers.filter((seat) => scores[seat] === scores[winners[0] ?? ""]);
  return level.length > winners.length;
}

/** Each seat's points and medals, by event and all-around, in the order of their places. */
export function Medals({ view, outcome, table }: Props) {
  const { seats, scores } = view;
  const { events } = view.rink;
  const { winners = [], reasons = [] } = outcome ?? {};
  // A game that is unfinished, or was called off, has no medals.
  const awarded = (medal?: MedalName | null) =>
    winners.length > 0 && medal && <Medal medal={medal} />;
  return (
    <>
      <table class="figures medals" aria-label="Result">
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
                <td>
                  {earned(view, seat, id) ? pointsText(earned(view, seat, id)) : "–"}
                  {awarded(eventMedal(view, seat, id))}
                </td>
              ))}
              <td>
                <b>{pointsText(scores[seat])}</b>
                {awarded(outcome && allAroundMedal(view, outcome, seat))}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {reasons.length > 0 && <p class="note">{reasons.join(" ")}</p>}
      {outcome && wasBroken(view, outcome) && (
        <p class="note">The scores were level, so the tie-break decided it.</p>
      )}
    </>
  );
}
