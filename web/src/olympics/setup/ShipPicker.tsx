import { useState } from "preact/hooks";
import { why } from "../../ui/Why";
import { Portrait } from "../art/ShipArt";
import type { Choice, Entrant, Fleet } from "./fleet";
import { Gallery } from "./Gallery";
import { Mounts } from "./Mounts";
import { Provenance, ShipFacts } from "./ShipFacts";
import { Spending } from "./Spending";

export interface PickerProps {
  fleet: Fleet;
  entrant: Entrant;
  onChange(choice: Choice): void;
}

/** A lone ship: the whole fleet one click away, over the facts of the one that is chosen. */
export function ShipPicker({ fleet, entrant, onChange }: PickerProps) {
  const [comparing, setComparing] = useState(false);
  const chosen = entrant.sheet;
  return (
    <section class="card" aria-label="Your ship">
      <div class="split">
        <h2>Your ship</h2>
        <button onClick={() => setComparing(true)}>Compare all</button>
      </div>
      <div class="fleet">
        {fleet.sheets.map((sheet) => (
          <button
            key={sheet.id}
            aria-label={sheet.name}
            aria-pressed={sheet === chosen}
            {...why(`${sheet.name}\n${sheet.blurb}`, "olympics/11")}
            onClick={() => sheet !== chosen && onChange({ id: sheet.id })}
          >
            <Portrait hull={sheet.hull} />
            {fleet.budget > 0 && <small>{sheet.points}</small>}
          </button>
        ))}
      </div>
      <ShipFacts sheet={chosen} fit={entrant.mounts} priced={fleet.budget > 0} />
      <Spending budget={fleet.budget} entrants={[entrant]} />
      <Mounts entrant={entrant} onChange={onChange} />
      <Provenance sheet={chosen} />
      {comparing && (
        <Gallery
          fleet={fleet}
          chosen={chosen}
          onChoose={({ id }) => onChange({ id })}
          onClose={() => setComparing(false)}
        />
      )}
    </section>
  );
}
