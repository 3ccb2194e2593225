import { useState } from "preact/hooks";
import { useKeys } from "../../ui/useKeys";
import type { RinkTable } from "../types";
import { focusOf } from "../view";

/** A sealed bid in a fight over a tractor beam. Enter gives the bid that the slider shows. */
export function Auction({ table, send }: { table: RinkTable; send(order: string): void }) {
  const bids = table.legal.filter((order) => /^bid \d/.test(order));
  const [index, setIndex] = useState(bids.length - 1);
  const chosen = bids[index];
  const own = table.own[focusOf(table).name];
  const bid = () => send(chosen ?? "bid allocated");
  useKeys({ enter: bid });
  const hasBeamEnergy = own?.tractor_energy !== "0";
  return (
    <>
      <h2>Your sealed bid</h2>
      {chosen ? (
        <p>
          Name the most that you would go to. You pay only what it takes to win, or all of it if you
          lose: first from beam energy (<b>{own?.tractor_energy}</b>), then from batteries (
          <b>{own?.batteries}</b>). A beam pays 2 a point at range 2, and 3 at range 3.
        </p>
      ) : (
        <p>You have too little beam energy and battery power to raise your bid.</p>
      )}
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
      <button class="primary" onClick={bid}>
        {chosen ? `Bid up to ${chosen.split(" ")[1]}` : "Stand on what I have"} <kbd>Enter</kbd>
      </button>
      {chosen && (
        <div class="row">
          {hasBeamEnergy && (
            <button class="wide" onClick={() => send("bid allocated")}>
              Bid my beam energy
            </button>
          )}
          <button class="wide" onClick={() => send("pass")}>
            Spend nothing
          </button>
        </div>
      )}
    </>
  );
}
