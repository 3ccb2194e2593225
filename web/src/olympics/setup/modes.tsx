/** The three ways to play. Each gives the set-up page its prompt, pieces and controls. */
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { SeatPicker } from "../../shell/SeatPicker";
import { botsBySeat, type SeatChoice, seatingProblem, seatNames } from "../../shell/seats";
import type { Pointing } from "../../shell/Viewport";
import type { Catalog, Sheet } from "../types";
import { LineUp } from "./LineUp";
import { ShipPicker } from "./ShipPicker";
import { ShipSelect } from "./ShipSelect";
import { usePlacing } from "./usePlacing";

export interface Mode {
  prompt: { title: string; text: string };
  controls: ComponentChildren;
  choices: ComponentChildren;
  pointing?: Pointing;
  below?: ComponentChildren;
  pieces?: ComponentChildren;
}

export interface Desk {
  catalog: Catalog;
  first: Sheet;
  /** The lone player's name, which may be empty. */
  name: string;
  sending: boolean;
  begin(settings: object, problem: string | null): void;
}

const USUAL_SEATS = 4;

function nameProblem(name: string): string | null {
  return /\S\s+\S/.test(name) ? "Your name must be one word." : null;
}

export function useSolitaire({ catalog, first, name, sending, begin }: Desk): Mode {
  const [sheet, setSheet] = useState(first);
  const { controls, startHexes, ...placing } = usePlacing(catalog, sheet.id);
  return {
    ...placing,
    below: startHexes,
    controls: controls(({ hex, facing, puck }) => {
      begin({ ships: [`${name} ${sheet.id} ${hex} ${facing}`.trim()], puck }, nameProblem(name));
    }, sending),
    choices: <ShipPicker sheets={catalog.ships} chosen={sheet} onChoose={setSheet} />,
  };
}

export function usePair({ catalog, first, name, sending, begin }: Desk): Mode {
  const [types, setTypes] = useState([first.id, first.id]);
  const seat = name.trim() || (catalog.names[0] ?? "");
  const second = catalog.names.find((each) => each.toLowerCase() !== seat.toLowerCase()) ?? "";
  const ships = [`${seat} ${types[0]}`, `${second} ${types[1]} seat ${seat}`];
  return {
    prompt: {
      title: "Two ships, one score",
      text: "You steer both. They can split the events between them, and pass the puck.",
    },
    pieces: (
      <LineUp
        rink={catalog.rink}
        ships={types.map((type, index) => ({ name: index ? second : seat, type }))}
      />
    ),
    controls: (
      <button
        class="primary"
        disabled={sending}
        onClick={() => begin({ ships }, nameProblem(name))}
      >
        Take to the ice
      </button>
    ),
    choices: (
      <section class="card">
        <h2>Your ships</h2>
        {types.map((type, index) => (
          <ShipSelect
            label={`Ship ${index + 1}`}
            sheets={catalog.ships}
            value={type}
            onChange={(id) => setTypes(types.with(index, id))}
          />
        ))}
      </section>
    ),
  };
}

export function useContact({ catalog, first, sending, begin }: Desk): Mode {
  const bot = catalog.bots.includes("greedy") ? "greedy" : (catalog.bots[0] ?? "");
  const seatAt = (index: number): SeatChoice & { type: string } => ({
    name: "",
    bot: index ? bot : "",
    type: (catalog.ships[index % catalog.ships.length] ?? first).id,
  });
  const [seats, setSeats] = useState(
    Array.from({ length: USUAL_SEATS }, (_, index) => seatAt(index)),
  );
  const names = seatNames(seats, catalog.names);
  const entrants = seats.map(({ type }, index) => ({ name: names[index] ?? "", type }));
  const ships = entrants.map(({ name, type }) => `${name} ${type}`);
  const usual = seats.length === USUAL_SEATS && seats.every((seat, index) => !seat.bot === !index);
  const start = () => begin({ ships, bots: botsBySeat(seats, names) }, seatingProblem(seats));
  return {
    prompt: {
      title: "Full contact",
      text: "Race rivals for each point. You may tractor and shoot, but damage scores nothing.",
    },
    pieces: <LineUp rink={catalog.rink} ships={entrants} />,
    controls: (
      <button class="primary" disabled={sending} onClick={start}>
        {usual ? "Play three bots" : "Take to the ice"}
      </button>
    ),
    choices: (
      <SeatPicker
        seats={seats}
        usualNames={catalog.names.slice(0, catalog.limits.ships)}
        fewest={2}
        longestName={catalog.limits.name}
        bots={catalog.bots}
        onChange={setSeats}
        another={() => seatAt(seats.length)}
        details={(seat, change, number) => (
          <ShipSelect
            label={`Ship of seat ${number}`}
            sheets={catalog.ships}
            value={seat.type}
            onChange={(type) => change({ ...seat, type })}
          />
        )}
      />
    ),
  };
}
