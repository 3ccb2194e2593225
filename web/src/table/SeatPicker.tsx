import type { ComponentChildren } from "preact";
import { Icon, IconButton } from "../ui/Icon";
import { useMe } from "../online/me";
import { TermsFields } from "../online/TermsFields";
import type { Terms, Vacancy } from "../online/types";
import { botName } from "../online/words";
import { choosesLater, isAtScreen, type SeatChoice, seatColour, seatNames } from "./seats";

const VACANCIES: [Vacancy, string][] = [
  ["invite", "Friend by link"],
  ["open", "Open to all"],
];

/** On a server for one computer, only a program can come by a link. */
const LOCAL_VACANCIES: [Vacancy, string][] = [["invite", "My own bot, by link"]];

function playerOf(choice: string): Pick<SeatChoice, "bot" | "vacant"> {
  const [vacant] = VACANCIES.find(([value]) => value === choice) ?? [];
  return { bot: vacant ? "" : choice, vacant };
}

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
  /** The clock and other terms of an online table. They show once a seat is for someone elsewhere. */
  terms: Terms;
  onTerms(terms: Terms): void;
  /** A seat to add. */
  another(): S;
  /** The game's own choices for a seat. */
  details(seat: S, change: (seat: S) => void, number: number): ComponentChildren;
}

/** Who plays: each seat a person or a bot, with a name. */
export function SeatPicker<S extends SeatChoice>(props: Props<S>) {
  const { seats, usualNames, bots, onChange } = props;
  const local = useMe()?.local;
  const names = seatNames(seats, usualNames);
  const isOnline = seats.some(({ vacant }) => vacant);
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
            value={seat.vacant ?? seat.bot}
            onChange={(event) => change({ ...seat, ...playerOf(event.currentTarget.value) })}
          >
            <option value="">
              {local
                ? "A person"
                : seats.slice(0, index).some(isAtScreen)
                  ? "At this screen"
                  : "Me"}
            </option>
            {(local ? LOCAL_VACANCIES : VACANCIES).map(([value, name]) => (
              <option value={value}>{name}</option>
            ))}
            {bots.map((bot) => (
              <option value={bot}>{botName(bot)}</option>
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
        {choosesLater(seat, seats, props.terms) ? (
          <small>Chooses in the waiting room.</small>
        ) : (
          props.details(seat, change, number)
        )}
      </li>
    );
  };
  /** After a seat for someone elsewhere comes another such. */
  const nextSeat = () => {
    const vacant = seats.at(-1)?.vacant;
    return { ...props.another(), ...(vacant && playerOf(vacant)) };
  };
  return (
    <section class="stack" aria-label="Seats">
      <ol class="stack">{seats.map(picker)}</ol>
      {seats.length < usualNames.length && (
        <button onClick={() => onChange([...seats, nextSeat()])}>
          <Icon name="plus" /> Add a seat
        </button>
      )}
      {bots.map(
        (bot) =>
          props.about?.[bot] &&
          seats.some((seat) => seat.bot === bot) && (
            <small>
              <b>{botName(bot)}:</b> {props.about[bot]}
            </small>
          ),
      )}
      {seats.filter(isAtScreen).length > 1 && (
        <p class="note">People share this screen, with a curtain between their moves.</p>
      )}
      {isOnline && !seats.some(isAtScreen) && (
        <p class="note">You have no seat, so you will watch this game.</p>
      )}
      {isOnline && <TermsFields terms={props.terms} onChange={props.onTerms} />}
      {local && (
        <small>
          To play people elsewhere, host a club: <code>wardroom serve --host 0.0.0.0</code>
        </small>
      )}
    </section>
  );
}
