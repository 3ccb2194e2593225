import { count } from "../../ui/words";
import type { Broadside, Forecast, Range, SeaTable } from "../types";
import { RANGES } from "../view";

function fire({ hits, plunges }: Broadside): string {
  return count(hits, "hit") + (plunges ? ` + ${count(plunges, "plunge")}` : "");
}

/** Where each move leads, with and without each answer to it, and what the hand could fire there. */
export function MoveChart({ table, forecast }: { table: SeaTable; forecast: Forecast }) {
  const rival = table.seats.find((seat) => seat !== table.seat) ?? "";
  const row = (when: string, range: Range) => {
    const broadside = forecast.broadsides[range];
    return (
      <tr key={when}>
        <th scope="row">{when}</th>
        <td>{range}</td>
        <td>{broadside && fire(broadside)}</td>
      </tr>
    );
  };
  return (
    <section class="card move-chart" aria-label="Where each move leads">
      {Object.entries(forecast.moves).map(([posture, { range, counters }]) => (
        <table key={posture}>
          <thead>
            <tr>
              <th scope="col">Turn {RANGES[posture as Range].turning}</th>
              <th scope="col">Range</th>
              <th scope="col">Your hand</th>
            </tr>
          </thead>
          <tbody>
            {row("Unanswered", range)}
            {Object.entries(counters).map(([answer, after]) =>
              row(`${rival} turns ${RANGES[answer as Range].turning}`, after),
            )}
          </tbody>
        </table>
      ))}
    </section>
  );
}
