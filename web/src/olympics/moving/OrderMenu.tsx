import { useState } from "preact/hooks";
import { Icon } from "../../ui/Icon";
import { why } from "../../ui/Why";
import { angleOf } from "../hex";
import { heading } from "../words";
import type { Menu } from "./menus";
import { goalText, type Offer, previewing } from "./offer";
import type { PlanOffer } from "./routes";

interface Props {
  menu: Menu;
  open: boolean;
  offer: Offer;
  /** What the server foresees of the puck, for each direction at top speed. */
  offers?: PlanOffer[];
  turn: number;
  send(order: string): void;
}

/** One kind of order. Whatever is chosen here is one of the server's legal orders. */
export function OrderMenu({ menu, open, offer, offers = [], turn, send }: Props) {
  const { name, about, choices } = menu;
  const directions = [...new Set(choices.flatMap((choice) => choice.direction ?? []))];
  const [direction, setDirection] = useState(directions[directions.length >> 1]);
  const [wanted, setWanted] = useState(Infinity);
  const along = choices.filter((choice) => choice.direction === direction);
  const index = Math.min(wanted, along.length - 1);
  const chosen = along[index];
  if (!chosen) return null;
  const shotToward = (toward?: string) =>
    offers.find((shot) => shot.direction === toward && shot.order.startsWith(menu.verb));
  const aiming = (toward?: string) => previewing(offer, { shot: shotToward(toward) });
  const foreseen = offers.find(({ order }) => order === chosen.order);
  const give = () => send(chosen.order);
  if (chosen.order === menu.verb) {
    return (
      <button onClick={give} {...why(about, menu.rule)}>
        {name}
      </button>
    );
  }
  return (
    <details open={open} class="menu">
      <summary>{name}</summary>
      <div class="stack">
        <small>{about}</small>
        {direction && (
          <div class="keypad">
            {directions.map((toward) => (
              <button
                aria-label={`Toward ${heading(toward)}`}
                aria-pressed={toward === direction}
                class={shotToward(toward)?.goal ? "scores" : ""}
                onClick={() => setDirection(toward)}
                {...aiming(toward)}
              >
                <Icon name="arrow" turn={angleOf(toward)} />
              </button>
            ))}
          </div>
        )}
        {chosen.amount !== undefined && (
          <label class="field">
            <span class="amount">
              {menu.amount} <b>{chosen.amount}</b>
            </span>
            <input
              type="range"
              aria-valuetext={String(chosen.amount)}
              max={along.length - 1}
              value={index}
              onInput={(event) => setWanted(event.currentTarget.valueAsNumber)}
            />
          </label>
        )}
        {foreseen?.goal && <b>{goalText(foreseen.goal, turn)}</b>}
        <button onClick={give} {...previewing(offer, { shot: foreseen })}>
          {name}
          {direction && ` ${heading(direction)}`}
        </button>
      </div>
    </details>
  );
}
