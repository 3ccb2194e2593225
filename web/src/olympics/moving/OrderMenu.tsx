import { useState } from "preact/hooks";
import { Icon } from "../../ui/Icon";
import { why } from "../../ui/Why";
import { angleOf } from "../hex";
import { heading } from "../words";
import type { Menu } from "./menus";
import { type Offer, previewing } from "./offer";

const SHOTS = new Set(["bump", "release puck"]);

interface Props {
  menu: Menu;
  open: boolean;
  offer: Offer;
  send(order: string): void;
}

/** One kind of order. Whatever is chosen here is one of the server's legal orders. */
export function OrderMenu({ menu, open, offer, send }: Props) {
  const { name, about, choices } = menu;
  const directions = [...new Set(choices.flatMap((choice) => choice.direction ?? []))];
  const [direction, setDirection] = useState(directions[directions.length >> 1]);
  const [wanted, setWanted] = useState(Infinity);
  const along = choices.filter((choice) => choice.direction === direction);
  const index = Math.min(wanted, along.length - 1);
  const chosen = along[index];
  if (!chosen) return null;
  const aiming = (aim?: string) => SHOTS.has(menu.verb) && previewing(offer, { aim });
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
        <button onClick={give} {...aiming(direction)}>
          {name}
          {direction && ` ${heading(direction)}`}
        </button>
      </div>
    </details>
  );
}
