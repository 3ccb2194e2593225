import { useState } from "preact/hooks";
import { CopyButton } from "../ui/Copy";
import { Dialog } from "../ui/Dialog";
import { Download } from "../ui/Download";
import { Problem } from "../ui/Problem";
import type { Table } from "../net/types";
import { witnessOf } from "./fairness";

/** After a game: what this browser saw of the dice, and how to check the rest. */
export function DiceCheck({ table }: { table: Table }) {
  const [open, setOpen] = useState(false);
  const { hash, contribution } = witnessOf(table.id) ?? {};
  const mixed = contribution !== undefined && table.contributions?.includes(contribution);
  // A browser that tried for a seat and got none has a contribution that the game rightly left out.
  const owed = table.online !== null && table.my_seats.length > 0 && contribution !== undefined;
  const faults = [
    hash &&
      hash !== table.seed_hash &&
      "The hash is not the one that this browser was first shown.",
    owed && !mixed && "This browser's randomness was not mixed in.",
  ].filter(Boolean);
  const command = [
    `wardroom verify ${table.game}-${table.id}.game`,
    hash && `--hash ${hash}`,
    (owed || mixed) && `--contribution ${contribution}`,
  ]
    .filter(Boolean)
    .join(" ");
  return (
    <>
      <button onClick={() => setOpen(true)}>
        {faults.length ? "The dice look wrong" : "Check the dice"}
      </button>
      {open && (
        <Dialog title="Check the dice" narrow onClose={() => setOpen(false)}>
          <Problem text={faults.join(" ")} />
          {!faults.length && (
            <p class={hash ? "note good" : "note"}>
              {hash
                ? "The hash of the server's seed is the one that this browser was shown during play."
                : "This browser did not see the game in play, so it has no earlier hash to compare."}
              {mixed && " Your own randomness was mixed in."}
            </p>
          )}
          <p>To recompute every roll and shuffle from the seed, download the record and run:</p>
          <div class="row entry">
            <code class="digest">{command}</code>
            <CopyButton text={command} label="Copy the command" />
          </div>
          <Download table={table} />
        </Dialog>
      )}
    </>
  );
}
