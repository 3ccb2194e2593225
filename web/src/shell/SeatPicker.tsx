import type { ComponentChildren } from "preact";
import { Icon, IconButton } from "./Icon";
import { type SeatChoice, seatColour, seatNames } from "./seats";
import { capitalize } from "./words";

interface Props<S> {
  seats: S[];
  /** The name of each seat that is given none. There can be as many seats as these. */
  usualNames: string[];
  fewest: number;
  longestName: number;
  bots: string[];
  /** A line on each bot. */
  about?: Record<string, string>;
  onChange(seats: S[]): void;
  /** A seat to add. */
  another(): S;
  /** The game's own choices for a seat. */
  details(seat: S, change: (seat: S) => void, number: number): ComponentChildren;
}

/** Who plays: each seat a person or a bot, with a name. */
export function SeatPicker<S extends SeatChoice>(props: Props<S>) {
  const { seats, usualNames, bots, onChange } = props;
  const names = seatNames(seats, usualNames);
  const picker = (seat: S, index: number) => {
    const number = index + 1;
    const change = (changed: S) => onChange(seats.with(index, changed));
    return (
      <li class="card seat-choice" style={seatColour(names, names[index] ?? "")}>
        <div class="row">
          <input
            type="text"
            aria-label={`Name of seat ${number}`}
            placeholder={usualNames[index]}
            maxLength={props.longestName}
            value={seat.name}
            onInput={(event) => change({ ...seat, name: event.currentTarget.value })}
          />
          <select
            aria-label={`Player of seat ${number}`}
            value={seat.bot}
            onChange={(event) => change({ ...seat, bot: event.currentTarget.value })}
          >
            <option value="">A person</option>
            {bots.map((bot) => (
              <option value={bot}>
                {bot.includes("-")
                  ? capitalize(bot.split("-").toReversed().join(" "))
                  : `${capitalize(bot)} bot`}
              </option>
            ))}
          </select>
          {seats.length > props.fewest && (
            <IconButton
              icon="close"
              label={`Remove seat ${number}`}
              onClick={() => onChange(seats.toSpliced(index, 1))}
            />
          )}
        </div>
        {props.about?.[seat.bot] && <small>{props.about[seat.bot]}</small>}
        {props.details(seat, change, number)}
      </li>
    );
  };
  return (
    <section class="stack" aria-label="Seats">
      <ol class="stack">{seats.map(picker)}</ol>
      {seats.length < usualNames.length && (
        <button onClick={() => onChange([...seats, props.another()])}>
          <Icon name="plus" /> Add a seat
        </button>
      )}
      {seats.filter(({ bot }) => !bot).length > 1 && (
        <p class="note">People share this screen, with a curtain between their moves.</p>
      )}
    </section>
  );
}
