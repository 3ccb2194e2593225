import { useState } from "preact/hooks";
import { useKeys } from "../../shell/useKeys";
import type { RinkTable } from "../types";
import { focusOf } from "../view";

/** A sealed bid in a fight over a tractor beam. */
export function Auction({ table, send }: { table: RinkTable; send(order: string): void }) {
  const bids = table.legal.filter((order) => /^bid \d/.test(order));
  const [index, setIndex] = useState(bids.length - 1);
  const chosen = bids[index];
  const own = table.own[focusOf(table).name];
  const allocated = () => send("bid allocated");
  useKeys({ enter: allocated });
  return (
    <>
      <h2>Your sealed bid</h2>
      <p>
        Name the most that you would go to. You pay only what it takes to win, or all of it if you
        lose: first from beam energy (<b>{own?.tractor_energy}</b>), then from batteries (
        <b>{own?.batteries}</b>).
      </p>
      <button class="primary" onClick={allocated}>
        {bids.length ? "Bid my beam energy" : "Stand on what I have"} <kbd>Enter</kbd>
      </button>
      {bids.length > 1 && (
        <input
          type="range"
          aria-label="Highest bid"
          aria-valuetext={chosen}
          max={bids.length - 1}
          value={index}
          onInput={(event) => setIndex(event.currentTarget.valueAsNumber)}
        />
      )}
      {chosen && (
        <div class="row">
          <button class="wide" onClick={() => send(chosen)}>
            Bid up to {chosen.split(" ")[1]}
          </button>
          <button class="wide" onClick={() => send("pass")}>
            Spend nothing
          </button>
        </div>
      )}
    </>
  );
}
