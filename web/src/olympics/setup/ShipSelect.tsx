import { useState } from "preact/hooks";
import { IconButton } from "../../ui/Icon";
import { why } from "../../ui/Why";
import { Portrait } from "../art/ShipArt";
import { Gallery } from "./Gallery";
import { Mounts } from "./Mounts";
import type { PickerProps } from "./ShipPicker";

/** A choice of ship that fits on one line. Its portrait opens the gallery. */
export function ShipSelect(props: PickerProps & { label: string; onRemove?(): void }) {
  const { label, fleet, entrant, onChange, onRemove } = props;
  const [comparing, setComparing] = useState(false);
  const { sheet } = entrant;
  return (
    <div class="ship-select">
      <div class="row">
        <button
          class="portrait-button"
          aria-label="Compare all"
          {...why(`${sheet.blurb}\nPress to compare all the ships.`, "olympics/11")}
          onClick={() => setComparing(true)}
        >
          <Portrait hull={sheet.hull} />
        </button>
        <select
          aria-label={label}
          value={sheet.id}
          onChange={(event) => onChange({ id: event.currentTarget.value })}
        >
          {fleet.sheets.map(({ id, name, points }) => (
            <option key={id} value={id}>
              {fleet.budget ? `${points} · ${name}` : name}
            </option>
          ))}
        </select>
        {onRemove && <IconButton icon="minus" label="Remove this ship" onClick={onRemove} />}
      </div>
      <Mounts entrant={entrant} onChange={onChange} />
      {comparing && (
        <Gallery
          fleet={fleet}
          chosen={sheet}
          onChoose={({ id }) => onChange({ id })}
          onClose={() => setComparing(false)}
        />
      )}
    </div>
  );
}
