import { Icon } from "../../ui/Icon";
import { why } from "../../ui/Why";
import { angleOf, FACINGS } from "../hex";
import type { RinkTable } from "../types";
import { titleOf } from "../view";
import { heading } from "../words";

interface Props {
  table: RinkTable;
  target: string;
  act(order: string): void;
}

/** The legal tractor orders that are about one target. */
export function BeamOrders({ table, target, act }: Props) {
  const { legal } = table;
  const title = titleOf(table, target);
  const offers = [
    [
      `tractor ${target}`,
      `Tractor ${title}`,
      "Take hold with your beam, for 1 to 3 energy by range: beam energy first, then batteries. A rival's ship may fight it off in an auction. Linked ships slow and drag each other.",
    ],
    [`release ${target}`, `Release ${title}`, "Switch your beam off."],
  ] as const;
  const open = offers.filter(([order]) => legal.includes(order));
  const swings = FACINGS.filter((facing) => legal.includes(`rotate ${target} ${facing}`));
  return (
    <>
      {open.length > 0 && (
        <div class="row beam-orders">
          {open.map(([order, name, about]) => (
            <button class="wide" onClick={() => act(order)} {...why(about, "olympics/tractors")}>
              {name}
            </button>
          ))}
        </div>
      )}
      {swings.length > 0 && (
        <div role="group" aria-label={`Swing ${title}`}>
          <small>Swing {title} one hex on your beam</small>
          <div class="keypad">
            {swings.map((facing) => (
              <button
                aria-label={`Swing ${title} ${heading(facing)}`}
                onClick={() => act(`rotate ${target} ${facing}`)}
              >
                <Icon name="arrow" turn={angleOf(facing)} />
              </button>
            ))}
          </div>
        </div>
      )}
    </>
  );
}
