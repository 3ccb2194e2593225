import { Portrait } from "../art/ShipArt";
import type { View } from "../types";
import { colourOf, focusOf, hullOf, sheetOf, titleOf } from "../view";

/** Says which of a player's several units the orders below are for. */
export function Helm({ view }: { view: View }) {
  const { name, ship } = focusOf(view);
  if (Object.keys(view.own).length < 2) return null;
  return (
    <div class="row helm" style={colourOf(view, name)}>
      <Portrait hull={hullOf(view, ship)} />
      <span>
        <b>{titleOf(view, name)}</b>
        <small>
          {sheetOf(view, ship)?.name}, in {ship.hex}
        </small>
      </span>
    </div>
  );
}
