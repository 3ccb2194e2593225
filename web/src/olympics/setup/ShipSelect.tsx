import { why } from "../../shell/Why";
import { ShipArt } from "../board/ShipArt";
import type { Sheet } from "../types";

interface Props {
  label: string;
  sheets: Sheet[];
  value: string;
  onChange(id: string): void;
}

/** A choice of ship that fits on one line. */
export function ShipSelect({ label, sheets, value, onChange }: Props) {
  const { blurb, sourced, reconstructed } = sheets.find(({ id }) => id === value) ?? {};
  return (
    <div class="row ship-select">
      <svg
        viewBox="-1.3 -1.3 2.6 2.6"
        role="img"
        aria-label="About this ship"
        {...why(`${blurb}\nSourced: ${sourced}\nReconstructed: ${reconstructed}`)}
      >
        <ShipArt type={value} />
      </svg>
      <select
        aria-label={label}
        value={value}
        onChange={(event) => onChange(event.currentTarget.value)}
      >
        {sheets.map(({ id, name }) => (
          <option value={id}>{name}</option>
        ))}
      </select>
    </div>
  );
}
