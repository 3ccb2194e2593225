/** How a listed game stands for the viewer. */
import type { TableListing } from "../net/types";
import { count } from "../ui/words";

const PLACES = ["1st", "2nd", "3rd"];

const WAYS_OUT = {
  resigned: "resigned",
  left: "left",
  time: "ran out of time",
  silence: "fell silent",
};

/** Why a game of two ended early, since its score may not show who won. */
export function exitText({ outcome, my_seats, scores, players }: TableListing): string | null {
  const [gone] = Object.entries(outcome?.gone ?? {});
  if (!gone || Object.keys(scores).length !== 2) return null;
  const [seat, way] = gone;
  const isMine = my_seats.length === 1 && my_seats.includes(seat);
  const name = my_seats.includes(seat) ? seat : (players[seat]?.name ?? seat);
  return `${isMine ? "you" : name} ${WAYS_OUT[way]}`;
}

/** How a game with rivals ended for the viewer. Where they played several seats or none, who won. */
export function resultText({ outcome, my_seats, scores }: TableListing): string | null {
  const seats = Object.keys(scores).length;
  if (!outcome || seats === 1) return null;
  const { called_off, winners, places } = outcome;
  if (called_off) return "Called off";
  if (winners.length === 0) return "No winner";
  const [mine = "", another] = my_seats;
  if (another || !mine) return winners.length === 1 ? `${winners[0]} won` : "Shared win";
  if (winners.includes(mine)) return winners.length === 1 ? "Won" : "Shared win";
  const place = places[mine] ?? seats;
  return seats === 2 ? "Lost" : `${PLACES[place - 1] ?? `${place}th`} of ${seats}`;
}

/** The viewer's own score, and after it a lone rival's. Where they play several seats, each seat's. */
export function scoreText({ my_seats, scores, outcome }: TableListing): string | null {
  const [mine, another] = my_seats;
  if (!mine || outcome?.called_off) return null;
  const own = scores[mine] ?? 0;
  const rivals = Object.keys(scores).filter((seat) => seat !== mine);
  if (rivals.length === 1) return `${own} – ${scores[rivals[0] ?? ""]}`;
  return another ? my_seats.map((seat) => scores[seat]).join(" – ") : count(own, "point");
}
