import { useState } from "preact/hooks";
import { useKeys } from "../../ui/useKeys";
import type { RinkTable } from "../types";
import { focusOf } from "../view";

const amountOf = (bid?: string) => bid?.split(" ")[1];

/** A sealed bid in a fight over a tractor beam. Enter gives the bid that the slider shows. */
export function Auction({ table, send }: { table: RinkTable; send(order: string): void }) {
  const bids = table.legal.filter((order) => /^bid \d/.test(order));
  const own = table.own[focusOf(table).name];
  // A loser pays its whole bid, so the slider starts at the most that spares the batteries, or else at the least.
  const [index, setIndex] = useState(Math.max(0, bids.indexOf(`bid ${own?.beam_bid}`)));
  const chosen = bids[index];
  const bid = () => send(chosen ?? "bid allocated");
  useKeys({ enter: bid });
  const hasBeamEnergy = own?.tractor_energy !== "0";
  return (
    <>
      <h2>Your sealed bid</h2>
      {!chosen && <p>You have too little beam energy and battery power to raise your bid.</p>}
      {bids.length > 1 && (
        <div class="row bids">
          <span aria-hidden="true">{amountOf(bids[0])}</span>
          <input
            type="range"
            aria-label="Highest bid"
            aria-valuetext={chosen}
            max={bids.length - 1}
            value={index}
            onInput={(event) => setIndex(event.currentTarget.valueAsNumber)}
          />
          <span aria-hidden="true">{amountOf(bids.at(-1))}</span>
        </div>
      )}
      <button class="primary" onClick={bid}>
        {chosen ? `Bid up to ${amountOf(chosen)}` : "Stand on what I have"} <kbd>Enter</kbd>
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
      {chosen && (
        <p>
          If you win, you pay only what it takes. If you lose, you pay up to your bid. It comes from
          beam energy (<b>{own?.tractor_energy}</b>), and then from the batteries (
          <b>{own?.batteries}</b>). A beam pays 2 a point at range 2, and 3 at range 3.
        </p>
      )}
    </>
  );
}
