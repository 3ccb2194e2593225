import { seatColour } from "../../table/seats";

/** A letter or two that no other seat has, or failing that the seat's number. */
export function initialsOf(seats: string[], seat: string): string {
  const ways = [
    (name: string) => [...name][0] ?? "",
    (name: string) => `${[...name][0]}${[...name].at(-1)}`,
  ];
  const unique = ways.find((way) =>
    seats.every((other) => other === seat || way(other) !== way(seat)),
  );
  return unique?.(seat) ?? String(seats.indexOf(seat) + 1);
}

export function SeatTag({ seats, seat, brief }: { seats: string[]; seat: string; brief?: true }) {
  return (
    <b class={brief ? "seat-tag brief" : "seat-tag"} style={seatColour(seats, seat)}>
      {brief ? initialsOf(seats, seat) : seat}
    </b>
  );
}
