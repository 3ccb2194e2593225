import { ShipArt } from "../board/ShipArt";
import type { Sheet } from "../types";

interface Props {
  sheets: Sheet[];
  chosen: Sheet;
  onChoose(sheet: Sheet): void;
}

export function ShipPicker({ sheets, chosen, onChoose }: Props) {
  return (
    <section class="card">
      <h2>Your ship</h2>
      {sheets.map((sheet) => (
        <button class="ship-choice" aria-pressed={sheet === chosen} onClick={() => onChoose(sheet)}>
          <svg viewBox="-1.3 -1.3 2.6 2.6" aria-hidden="true">
            <ShipArt type={sheet.id} />
          </svg>
          <span>
            {sheet.name}
            <small>{sheet.blurb}</small>
          </span>
        </button>
      ))}
      <small>
        <b>Sourced:</b> {chosen.sourced}
      </small>
      <small>
        <b>Reconstructed:</b> {chosen.reconstructed}
      </small>
    </section>
  );
}
