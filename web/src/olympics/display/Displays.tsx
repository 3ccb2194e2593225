import { Dialog } from "../../ui/Dialog";
import type { Entry, View } from "../types";
import { colourOf, hasSeveral, sheetOf, shipNamed, shipsOf, titleOf, withTitles } from "../view";
import { freshHarm } from "./harm";
import { PaperForm } from "./PaperForm";
import { ShipDisplay } from "./ShipDisplay";

interface Props {
  view: View;
  log: Entry[];
  name: string;
  /** With no name, it is closed. */
  onShow(name?: string): void;
}

/** Any ship's display, over the game. */
export function Displays({ view, log, name, onShow }: Props) {
  const ship = shipNamed(view, name);
  const sheet = ship && sheetOf(view, ship);
  if (!ship || !sheet) return null;
  const own = view.own[name];
  const title = hasSeveral(view) ? `${titleOf(view, name)}: ${sheet.name}` : sheet.name;
  return (
    <Dialog title={title} onClose={() => onShow()}>
      <div class="displays">
        <div class="row display-tools">
          {hasSeveral(view) && (
            <div class="tabs">
              {shipsOf(view).map(([unit]) => (
                <button
                  style={colourOf(view, unit)}
                  aria-pressed={unit === name}
                  onClick={() => onShow(unit)}
                >
                  {titleOf(view, unit)}
                </button>
              ))}
            </div>
          )}
          <span class="boxes key">
            <i class="fresh" /> lost {view.impulse ? "this" : "last"} turn <i class="lost" />{" "}
            earlier
          </span>
          <button onClick={() => print()}>
            {sheet.craft ? "Print" : "Print, with an energy form"}
          </button>
        </div>
        <ShipDisplay
          {...{ sheet, ship, own }}
          harm={freshHarm(log, view, name)}
          reword={(text) => withTitles(view, text)}
        />
        <div class="on-paper">
          <PaperForm sheet={sheet} />
        </div>
      </div>
    </Dialog>
  );
}
