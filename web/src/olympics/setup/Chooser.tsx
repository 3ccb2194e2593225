import type { OlympicsMenu } from "../../net/schema";
import type { ChooserProps } from "../../table/gameModule";
import { type Choice, entrantOf, type Fleet, shipLine } from "./fleet";
import { SeatShips } from "./SeatShips";
import { ShipPicker } from "./ShipPicker";

/** Reads a ship as the server writes it, such as "orion with hellbore fusion". */
function choiceOf(text: string): Choice {
  const [id, , ...mounts] = text.split(" ");
  return { id, mounts };
}

/** A player's own ship and its mounts, or a fleet where the menu allows several. */
export function Chooser({ menu, choice, onChange }: ChooserProps<OlympicsMenu>) {
  const [first, ...others] = menu.sheets;
  if (!first) return null;
  const fleet: Fleet = { sheets: [first, ...others], budget: menu.budget };
  const choices = choice.length ? choice.map(choiceOf) : [{}];
  const entrants = choices.map((ship) => entrantOf(fleet, ship));
  const change = (ships: Choice[]) =>
    onChange(ships.map((ship) => shipLine("", entrantOf(fleet, ship))));
  const [lone, another] = entrants;
  if (lone && !another && menu.most_ships === 1)
    return <ShipPicker fleet={fleet} entrant={lone} onChange={(ship) => change([ship])} />;
  return (
    <section class="card" aria-label="Your fleet">
      <h2>Your fleet</h2>
      <SeatShips
        {...{ fleet, choices, entrants }}
        room={choices.length < menu.most_ships}
        onChange={change}
      />
    </section>
  );
}
