import { Portrait } from "../art/ShipArt";
import type { Sheet } from "../types";
import { armament } from "./fleet";

const TURNING = "Turn category: A needs the fewest hexes between turns, and later letters more.";

/** A ship at a glance. `fit` is what its option mounts hold, and `priced` adds its points. */
export function ShipFacts({
  sheet,
  fit,
  priced,
}: {
  sheet: Sheet;
  fit?: string[];
  priced: boolean;
}) {
  const { craft, shields } = sheet;
  return (
    <span class="ship-facts">
      <Portrait hull={sheet.hull} />
      <span>
        <b>{sheet.name}</b>
        <small>
          <span data-why={TURNING} data-rule="olympics/turning">
            Turn {sheet.turn_category}
          </span>
          {craft
            ? ` · Speed ${craft.top_speed}`
            : shields[0]
              ? ` · Front shield ${shields[0]}`
              : ""}
          {sheet.cloak > 0 && " · Cloak"}
          {priced && <strong> · {sheet.points}&nbsp;points</strong>}
        </small>
      </span>
      <span class="blurb">{sheet.blurb}</span>
      <small class="weapon-list">
        {armament(sheet, fit).map((weapon) => (
          <span>{weapon}</span>
        ))}
      </small>
    </span>
  );
}

export function Provenance({ sheet }: { sheet: Sheet }) {
  return (
    <>
      {sheet.sourced && (
        <small>
          <b>Sourced:</b> {sheet.sourced}
        </small>
      )}
      {sheet.reconstructed && (
        <small>
          <b>Reconstructed:</b> {sheet.reconstructed}
        </small>
      )}
    </>
  );
}
