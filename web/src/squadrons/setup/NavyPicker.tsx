import { count } from "../../ui/words";
import { Silhouette } from "../art/Profile";
import type { Navy } from "../types";

interface Props {
  navies: Navy[];
  navy: string;
  label: string;
  onChange(navy: string): void;
}

export function NavyPicker({ navies, navy, label, onChange }: Props) {
  const chosen = navies.find(({ name }) => name === navy);
  if (!chosen) return <p class="note">The ships file has no navy left for this seat.</p>;
  return (
    <div class="navy-picker">
      <div class="row">
        <select
          aria-label={label}
          value={navy}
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
