import { useCallback } from "preact/hooks";
import { api } from "../../net/api";
import { Icon } from "../../ui/Icon";
import { Problem } from "../../ui/Problem";
import { useLoad } from "../../net/useLoad";
import type { TableFacts } from "../../net/types";
import type { View } from "../types";
import { GAME, loadCatalog } from "../view";
import { pointsText } from "../words";

/** The final tallies, beside the player's own bests and the records of 1998. */
export function Result({ view, table }: { view: View; table?: TableFacts }) {
  const catalog = useLoad(loadCatalog);
  const bests = useLoad(useCallback(() => api.bests(GAME, view.rules), [view.rules]));
  const rows = [{ id: "all-around", name: "All-around" }, ...view.rink.events];
  return (
    <>
      <table class="figures result" aria-label="Result">
        <thead>
          <tr>
            <td />
            <th>This game</th>
            <th>Your best</th>
            <th>1998</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ id, name }, index) => {
            const best = bests.value?.[id];
            const isNew = best && best.score > 0 && best.table === table?.id;
            return (
              <tr class={index ? "" : "total"}>
                <th scope="row">{name}</th>
                <td>
                  {isNew && <Icon name="star" />} <b>{pointsText(view.summary.tallies[id])}</b>
                </td>
                <td>{best?.score ?? "–"}</td>
                <td>{catalog.value?.records_1998[id] ?? "–"}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
      <small>
        A star marks a best of yours set in this game. The 1998 figures are the solitaire records of
        the scenario's first players, whose rulings may differ from ours.
      </small>
      {table && !table.ranked && !table.hinted.length && !table.daily && !table.meet && (
        <p class="note">
          Games with two ships, practice rewinds, changed options or a chosen seed do not count for
          your bests.
        </p>
      )}
      <Problem text={catalog.error ?? bests.error} />
    </>
  );
}
