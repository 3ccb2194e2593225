import { Icon } from "../../ui/Icon";
import type { Choice, Entrant, Fleet } from "./fleet";
import { ShipSelect } from "./ShipSelect";
import { Spending } from "./Spending";

interface Props {
  /** The seat's, where a page has several. */
  number?: number;
  fleet: Fleet;
  choices: Choice[];
  entrants: Entrant[];
  /** Whether the seat may have one more ship. */
  room: boolean;
  onChange(choices: Choice[]): void;
}

/** The ships of one seat, and what they cost. */
export function SeatShips({ number, fleet, choices, entrants, room, onChange }: Props) {
  const cheapest = fleet.sheets.reduce((best, sheet) =>
    sheet.points < best.points ? sheet : best,
  );
  return (
    <>
      {entrants.map((entrant, index) => (
        <ShipSelect
          label={
            number ? `Ship ${index ? `${index + 1} ` : ""}of seat ${number}` : `Ship ${index + 1}`
          }
          fleet={fleet}
          entrant={entrant}
          onChange={(choice) => onChange(choices.with(index, choice))}
          onRemove={index ? () => onChange(choices.toSpliced(index, 1)) : undefined}
        />
      ))}
      <Spending budget={fleet.budget} entrants={entrants} />
      {room && (
        <button onClick={() => onChange([...choices, { id: cheapest.id }])}>
          <Icon name="plus" /> Add a ship
        </button>
      )}
    </>
  );
}
