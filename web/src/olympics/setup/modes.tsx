/** The three ways to play. Each gives the set-up page its prompt, pieces and controls. */
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { onlineOf, USUAL_TERMS } from "../../online/starting";
import { SeatPicker } from "../../table/SeatPicker";
import {
  botsBySeat,
  choosesLater,
  isAtScreen,
  type SeatChoice,
  seatingProblem,
  seatNames,
} from "../../table/seats";
import type { Pointing } from "../../ui/Viewport";
import { offeredBots, usualBot } from "../../online/words";
import { RIVALS } from "../coach/voice";
import type { Catalog, Sheet } from "../types";
import { type Choice, type Entrant, entrantOf, type Fleet, shipLine } from "./fleet";
import { LineUp } from "./LineUp";
import { SeatShips } from "./SeatShips";
import { ShipPicker } from "./ShipPicker";
import { ShipSelect } from "./ShipSelect";
import { Spending } from "./Spending";
import { usePlacing } from "./usePlacing";

export interface Mode {
  prompt: { title: string; text: string };
  controls: ComponentChildren;
  choices: ComponentChildren;
  /** Gives the player this ship, or makes it their first. */
  choose(choice: Choice): void;
  pointing?: Pointing;
  below?: ComponentChildren;
  pieces?: ComponentChildren;
}

export interface Desk {
  catalog: Catalog;
  fleet: Fleet;
  /** The lone player's name, which may be empty. */
  name: string;
  sending: boolean;
  begin(entrants: Entrant[], settings: object, problem: string | null): void;
}

const USUAL_SEATS = 4;

function nameProblem(name: string): string | null {
  return /\S\s+\S/.test(name) ? "Your name must be one word." : null;
}

export function useSolitaire({ catalog, fleet, name, sending, begin }: Desk): Mode {
  const [choice, choose] = useState<Choice>({});
  const entrant = entrantOf(fleet, choice);
  const { controls, startHexes, ...placing } = usePlacing(catalog, entrant.sheet.hull);
  const problem = nameProblem(name);
  const start = (place: { start?: string }, more: object) =>
    begin([entrant], { ships: [shipLine(name.trim(), entrant, place)], ...more }, problem);
  return {
    ...placing,
    choose,
    below: startHexes,
    controls: (
      <>
        {controls(
          ({ hex, facing, puck }) => start({ start: `${hex} ${facing}` }, { puck }),
          sending,
        )}
        <button disabled={sending} onClick={() => start({}, {})}>
          Place at the table, where hints work
        </button>
      </>
    ),
    choices: <ShipPicker fleet={fleet} entrant={entrant} onChange={choose} />,
  };
}

export function usePair({ catalog, fleet, name, sending, begin }: Desk): Mode {
  const [choices, setChoices] = useState<Choice[]>([{}, {}]);
  const entrants = choices.map((choice) =>
    entrantOf({ ...fleet, budget: fleet.budget / 2 }, choice),
  );
  const seat = name.trim() || (catalog.names[0] ?? "");
  const second = catalog.names.find((colour) => colour.toLowerCase() !== seat.toLowerCase()) ?? "";
  const named = entrants.map((entrant, index) => ({ name: index ? second : seat, entrant }));
  const ships = named.map(({ name, entrant }) => shipLine(name, entrant, { seat }));
  const problem = nameProblem(name);
  return {
    choose: (choice) => setChoices((old) => old.with(0, choice)),
    prompt: {
      title: "Two ships, one score",
      text: "You steer both. They can split the events between them, and pass the puck.",
    },
    pieces: <LineUp rink={catalog.rink} ships={named} />,
    controls: (
      <button
        class="primary"
        disabled={sending}
        onClick={() => begin(entrants, { ships }, problem)}
      >
        Take to the ice
      </button>
    ),
    choices: (
      <section class="card">
        <h2>Your ships</h2>
        {entrants.map((entrant, index) => (
          <ShipSelect
            label={`Ship ${index + 1}`}
            fleet={fleet}
            entrant={entrant}
            onChange={(choice) => setChoices(choices.with(index, choice))}
          />
        ))}
        <Spending budget={fleet.budget} entrants={entrants} />
      </section>
    ),
  };
}

interface Seat extends SeatChoice {
  /** Its place in the line-up, which decides its default ship. */
  place: number;
  choices: Choice[];
}

/** A table keeps only the ship files that its line-up uses, so its waiting room can offer no other. */
function whyLeftOut({ name }: Sheet): string {
  return `${name} would be left out: the waiting room offers a ship of your own only if a seat here has it. Give it to a seat, if need be with “Who chooses ships” set to “I do”, or remove its file.`;
}

export function useContact({ catalog, fleet, sending, begin }: Desk, friend: boolean): Mode {
  const { limits } = catalog;
  const bot = usualBot(catalog.bots);
  const seatAt = (place: number): Seat => ({
    name: "",
    bot: place ? bot : "",
    place,
    choices: [{}],
  });
  const [seats, setSeats] = useState<Seat[]>(
    friend
      ? [seatAt(0), { ...seatAt(1), bot: "", vacant: "invite" }]
      : Array.from({ length: USUAL_SEATS }, (_, index) => seatAt(index)),
  );
  const [terms, setTerms] = useState(USUAL_TERMS);
  // Only a budget buys a seat more than one ship.
  const entrantsOf = (seat: Seat) =>
    (choosesLater(seat, seats, terms) ? [{}] : seat.choices)
      .slice(0, fleet.budget ? undefined : 1)
      .map((choice) => entrantOf(fleet, choice, seat.place));
  const names = seatNames(seats, catalog.names);
  const sides = seats.map((seat, index) => ({
    seat: names[index] ?? "",
    entrants: entrantsOf(seat),
    isChosen: !choosesLater(seat, seats, terms),
  }));
  const named = sides.flatMap(({ seat, entrants, isChosen }) =>
    entrants.map((entrant, index) => ({
      name: index ? `${seat.slice(0, limits.name - 2)}-${index + 1}` : seat,
      seat,
      entrant,
      isChosen,
    })),
  );
  const drawn = named.map((ship) => (ship.isChosen ? ship : { name: ship.name, seat: ship.seat }));
  const ships = named.map(({ name, seat, entrant }) => shipLine(name, entrant, { seat }));
  const spare = limits.ships - ships.length;
  const unflown = catalog.own_ships.find((own) =>
    named.every(({ entrant }) => entrant.sheet.id !== own.id),
  );
  const leftOut = unflown && sides.some(({ isChosen }) => !isChosen) ? whyLeftOut(unflown) : null;
  const problem = seatingProblem(seats) ?? leftOut;
  const usual = seats.length === USUAL_SEATS && seats.every((seat, index) => !seat.bot === !index);
  const online = onlineOf(seats, names, terms);
  const start = () =>
    begin(
      sides.flatMap(({ entrants }) => entrants),
      { ships, bots: botsBySeat(seats, names), online },
      problem,
    );
  const choose = (choice: Choice) =>
    setSeats((old) => {
      const own = old.find(isAtScreen) ?? old[0];
      return old.map((seat) =>
        seat === own ? { ...seat, choices: seat.choices.with(0, choice) } : seat,
      );
    });
  return {
    choose,
    prompt: {
      title: "Full contact",
      text: "Race rivals for each point. You may tractor and shoot, but damage scores nothing.",
    },
    pieces: <LineUp rink={catalog.rink} ships={drawn} />,
    controls: (
      <button class="primary" disabled={sending} onClick={start}>
        {online ? "Open the table" : usual ? "Play three bots" : "Take to the ice"}
      </button>
    ),
    choices: (
      <SeatPicker
        seats={seats}
        usualNames={catalog.names.slice(0, seats.length + Math.max(0, spare))}
        fewest={2}
        longestName={limits.name}
        bots={offeredBots(catalog.bots)}
        about={RIVALS}
        onChange={setSeats}
        terms={terms}
        onTerms={setTerms}
        another={() => seatAt(seats.length)}
        details={(seat, change, number) => (
          <SeatShips
            number={number}
            fleet={fleet}
            choices={seat.choices}
            entrants={entrantsOf(seat)}
            room={fleet.budget > 0 && spare > 0}
            onChange={(choices) => change({ ...seat, choices })}
          />
        )}
      />
    ),
  };
}
