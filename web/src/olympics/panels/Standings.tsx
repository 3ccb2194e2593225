import { seatsByPlace } from "../../table/seats";
import { why } from "../../ui/Why";
import type { TableFacts } from "../../net/types";
import type { View } from "../types";
import { botName } from "../../online/words";
import { shipsOf } from "../view";
import { pointsText } from "../words";
import { SeatTag } from "./SeatTag";

const PERIOD = 8;
const BRUISES = `Damage taken in this period of ${PERIOD} impulses. Whoever takes most is out.`;

/** The boxes that a seat's ships have lost in this period of a tie-break. */
export function bruisesOf(view: View, seat: string): number {
  const ships = shipsOf(view).filter(([, ship]) => ship.seat === seat && !ship.mother);
  return ships.reduce((sum, [, ship]) => sum + ship.bruises, 0);
}

/** When the tie-break is next judged. */
export function PeriodEnd({ view }: { view: View }) {
  const end = PERIOD * Math.max(1, Math.ceil(view.impulse / PERIOD));
  return <small {...why(BRUISES, "olympics/9.4")}>Damage is compared after impulse {end}.</small>;
}

/** Every seat's score, best first, and how the tie-break stands. */
export function Standings({ view }: { view: View & Partial<TableFacts> }) {
  const { seats, gloves, scores, bots } = view;
  const scoreOf = (seat: string) => scores[seat] ?? 0;
  const isWinner = (seat: string) => view.over && view.winners.includes(seat);
  // A replay's frames have no outcome, and scores alone may put the loser of a tie-break first.
  const placed = seatsByPlace(view, view.over ? view.outcome : null);
  const inOrder = [...placed.filter(isWinner), ...placed.filter((seat) => !isWinner(seat))];
  const row = (seat: string) => {
    const ships = shipsOf(view).flatMap(([, ship]) =>
      ship.seat === seat && !ship.mother ? ship : [],
    );
    const bot = bots?.[seat];
    const who = bot ? botName(bot).toLowerCase() : seat === view.seat ? "you" : "";
    const gone = ships.every(({ destroyed }) => destroyed) ? "destroyed" : "out";
    const playing = ships.some(({ in_play }) => in_play);
    return (
      <li key={seat} class="row">
        <SeatTag seats={seats} seat={seat} />
        {gloves.includes(seat) && !view.over ? (
          <small class="bruises" {...why(BRUISES, "olympics/9.4")}>
            {bruisesOf(view, seat)} damage taken
          </small>
        ) : (
          <small>{isWinner(seat) ? "winner" : playing ? who : gone}</small>
        )}
        <b
          class="points"
          {...why("Each event offers one point every turn. Damage earns none.", "olympics/7.1")}
        >
          {pointsText(scoreOf(seat))}
        </b>
      </li>
    );
  };
  return (
    <>
      <h2>{gloves.length && !view.over ? "Gloves off" : "Score"}</h2>
      {gloves.length > 0 && !view.over && <PeriodEnd view={view} />}
      <ol class="seat-scores">{inOrder.map(row)}</ol>
    </>
  );
}
