import type { SeatChoice } from "../../table/seats";
import type { Catalog, Navy } from "../types";

export interface Seat extends SeatChoice {
  navy: string;
}

/** A navy that no seat has, of the first seat's era if there is one. */
export function freeNavy(navies: Navy[], seats: Seat[]): string {
  const era = navies.find(({ name }) => name === seats[0]?.navy)?.era;
  const free = navies.filter(({ name }) => seats.every(({ navy }) => navy !== name));
  return (free.find((navy) => navy.era === era) ?? free[0])?.name ?? "";
}

/** The seats, each with a navy of this catalog: its own if that is still there. */
export function withNavies(seats: Seat[], { squadrons }: Catalog): Seat[] {
  return seats.reduce((done, seat, index) => {
    const known = squadrons.some(({ name }) => name === seat.navy);
    return known ? done : done.with(index, { ...seat, navy: freeNavy(squadrons, done) });
  }, seats);
}
