import { count } from "../../ui/words";
import { Silhouette } from "../art/Profile";
import type { Navy } from "../types";
import type { Seat } from "./seating";

interface Props {
  navies: Navy[];
  seat: Seat;
  number: number;
  onChange(navy: string): void;
}

export function NavyPicker({ navies, seat, number, onChange }: Props) {
  const chosen = navies.find(({ name }) => name === seat.navy);
  if (!chosen) return <p class="note">The ships file has no navy left for this seat.</p>;
  return (
    <div class="navy-picker">
      <div class="row">
        <select
          aria-label={`Navy of seat ${number}`}
          value={seat.navy}
          onChange={(event) => onChange(event.currentTarget.value)}
        >
          {navies.map(({ name, points }) => (
            <option value={name}>
              {name} · {count(points, "point")}
            </option>
          ))}
        </select>
        <small>In reserve: {chosen.reserve.map(({ name }) => name).join(", ") || "none"}</small>
      </div>
      {chosen.character && <p>{chosen.character}</p>}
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
