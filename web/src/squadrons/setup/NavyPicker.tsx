import { count } from "../../ui/words";
import { Silhouette } from "../art/Profile";
import type { Navy } from "../types";
import type { Seat } from "./seating";

interface Props {
  navies: Navy[];
  seats: Seat[];
  seat: Seat;
  number: number;
  onChange(seat: Seat): void;
}

export function NavyPicker({ navies, seats, seat, number, onChange }: Props) {
  const chosen = navies.find(({ name }) => name === seat.navy);
  if (!chosen) return <p class="note">The ships file has no navy left for this seat.</p>;
  const taken = (name: string) => seats.some((other) => other !== seat && other.navy === name);
  return (
    <div class="navy-picker">
      <div class="row">
        <select
          aria-label={`Navy of seat ${number}`}
          value={seat.navy}
          onChange={(event) => onChange({ ...seat, navy: event.currentTarget.value })}
        >
          {navies.map(({ name, points }) => (
            <option value={name} disabled={taken(name)}>
              {name} · {count(points, "point")}
            </option>
          ))}
        </select>
        <small>In reserve: {chosen.reserve.map(({ name }) => name).join(", ") || "none"}</small>
      </div>
      <ul>
        {chosen.line.map((ship) => (
          <li>
            <span class="portrait">
              <Silhouette ship={ship} />
            </span>
            <b>{ship.name}</b>
            <small>
              {ship.calibre}″ · {count(ship.hits, "hit")} · {count(ship.points, "pt")}
            </small>
          </li>
        ))}
      </ul>
    </div>
  );
}
