import { useKeys } from "../../ui/useKeys";
import type { View } from "../types";
import { focusOf } from "../view";

/** Stands where the orders go while rivals move. */
export function UnderWay({ table, skip }: { table: View; skip?: () => void }) {
  const { ship } = focusOf(table);
  const text = ship.in_play
    ? "Routes and standing orders are doing the steering. Play stops when someone is needed."
    : "Your ship is out, and keeps its points. The others play on.";
  useKeys({ " ": skip });
  return (
    <section class="card orders" aria-busy="true">
      <h2>Under way</h2>
      <p class="muted">
        {table.turn ? text : "The ships take their places, in an order set by dice."}
      </p>
      <button onClick={skip}>
        Skip ahead <kbd>Space</kbd>
      </button>
    </section>
  );
}
