import { Dialog } from "../../ui/Dialog";
import type { Sheet } from "../types";
import type { Fleet } from "./fleet";
import { Provenance, ShipFacts } from "./ShipFacts";

interface Props {
  fleet: Fleet;
  chosen: Sheet;
  onChoose(sheet: Sheet): void;
  onClose(): void;
}

/** Every ship that may be flown, side by side. */
export function Gallery({ fleet, chosen, onChoose, onClose }: Props) {
  const choose = (sheet: Sheet) => {
    if (sheet !== chosen) onChoose(sheet);
    onClose();
  };
  return (
    <Dialog title="Choose a ship" onClose={onClose}>
      <ul class="gallery">
        {fleet.sheets.map((sheet) => (
          <li key={sheet.id}>
            <button
              aria-pressed={sheet === chosen}
              autofocus={sheet === chosen}
              onClick={() => choose(sheet)}
            >
              <ShipFacts sheet={sheet} priced={fleet.budget > 0} />
            </button>
            <details>
              <summary>Where its figures come from</summary>
              <Provenance sheet={sheet} />
            </details>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
