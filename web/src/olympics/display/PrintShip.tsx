import { useState } from "preact/hooks";
import { useLoad } from "../../net/useLoad";
import { Problem } from "../../ui/Problem";
import { loadCatalog } from "../view";
import { PaperForm } from "./PaperForm";
import { ShipDisplay } from "./ShipDisplay";

/** A new ship's display and energy form, for the page of things to print. */
export function PrintShip() {
  const { latest: catalog, error } = useLoad(loadCatalog);
  const [chosen, setChosen] = useState<string>();
  const sheets = catalog ? [...catalog.ships, ...catalog.extra_ships, ...catalog.own_ships] : [];
  const sheet = sheets.find(({ key }) => key === chosen) ?? sheets[0];
  if (!sheet) return <Problem text={error} />;
  return (
    <>
      <p class="row on-screen">
        <select
          aria-label="Ship"
          value={sheet.key}
          onChange={(event) => setChosen(event.currentTarget.value)}
        >
          {sheets.map(({ key, name }) => (
            <option value={key}>{name}</option>
          ))}
        </select>
        <button type="button" class="button primary" onClick={() => print()}>
          Print, or save as PDF
        </button>
        <span class="muted">A ship with options or damage prints from its display in a game.</span>
      </p>
      <div class="printed-ship">
        <ShipDisplay sheet={sheet} />
        <PaperForm sheet={sheet} />
      </div>
    </>
  );
}
