import type { SeatChoice } from "../../table/seats";
import type { Navy } from "../types";

export interface Seat extends SeatChoice {
  navy: string;
}

/** A navy that no seat has, of the first seat's era if there is one. */
export function freeNavy(navies: Navy[], seats: Seat[]): string {
  const era = navies.find(({ name }) => name === seats[0]?.navy)?.era;
  const free = navies.filter(({ name }) => seats.every(({ navy }) => navy !== name));
  return (free.find((navy) => navy.era === era) ?? free[0])?.name ?? "";
}

/** The seats, each with one of these navies: its own if that is still there. */
export function withNavies(seats: Seat[], navies: Navy[]): Seat[] {
  return seats.reduce((done, seat, index) => {
    const known = navies.some(({ name }) => name === seat.navy);
    return known ? done : done.with(index, { ...seat, navy: freeNavy(navies, done) });
  }, seats);
}

/** Gives one seat a navy. A seat that had it takes the other's in exchange. */
export function withNavy(seats: Seat[], chooser: Seat, navy: string): Seat[] {
  return seats.map((seat) => {
    if (seat === chooser) return { ...seat, navy };
    return seat.navy === navy ? { ...seat, navy: chooser.navy } : seat;
  });
}
