import { useState } from "preact/hooks";
import { api } from "../../net/api";
import { Message } from "../../table/Message";
import { onlineOf, openTable, USUAL_TERMS } from "../../online/starting";
import { Problem } from "../../ui/Problem";
import { SeatPicker } from "../../table/SeatPicker";
import { botsBySeat, choosesLater, seatingProblem, seatNames } from "../../table/seats";
import { TopBar } from "../../table/TopBar";
import { useLoad } from "../../net/useLoad";
import { useTask } from "../../net/useTask";
import { Cover } from "../art/Cover";
import { Guide } from "../panels/Guide";
import type { Catalog, EditionListing, Files, Options } from "../types";
import { CREDIT, GAME, TITLE } from "../view";
import { EditionPicker } from "./EditionPicker";
import { NavyPicker } from "./NavyPicker";
import { OptionFields } from "./OptionFields";
import { OwnFiles } from "./OwnFiles";
import { freeNavy, type Seat, withNavies, withNavy } from "./seating";

const loadCatalog = () => api.catalog<Catalog>(GAME);
const FRIEND: Seat = { name: "", bot: "", navy: "", vacant: "invite" };

interface Props {
  builtIn: Catalog;
  /** The edition that is offered first. */
  leading: EditionListing;
  friend: boolean;
}

function Choices({ builtIn, leading, friend }: Props) {
  const strongest = builtIn.bots.at(-1) ?? "";
  const usualSeats = ["", strongest].map((bot) => ({ name: "", bot, navy: "" }));
  const [{ files, catalog }, setData] = useState({ files: {} as Files, catalog: builtIn });
  const [chosenSeats, setSeats] = useState<Seat[]>(
    friend ? usualSeats.with(1, FRIEND) : usualSeats,
  );
  const [terms, setTerms] = useState(USUAL_TERMS);
  const [changes, setChanges] = useState<Partial<Options>>({});
  const { sending, error, run, fail } = useTask();
  const [picked, setPicked] = useState({ edition: leading.name, battle: "" });
  const edition = catalog.editions.find(({ name }) => name === picked.edition) ?? leading;
  const duel = chosenSeats.length === 2;
  const whyNoBattle =
    edition.name === leading.name && duel && !files.ships_csv
      ? null
      : `Named battles are for two seats, in ${leading.title}, with their own ships.`;
  const battle = whyNoBattle ? undefined : catalog.battles.find(({ id }) => id === picked.battle);
  const navies = (battle ?? (files.ships_csv ? catalog : edition)).squadrons;
  const seats = withNavies(
    chosenSeats.map((seat) =>
      choosesLater(seat, chosenSeats, terms) ? { ...seat, navy: "" } : seat,
    ),
    navies,
  );
  const movement = duel && changes.movement !== false;
  const options = { ...catalog.options[movement ? "movement" : "plain"], ...changes, movement };
  const usual = duel && seats.every(({ bot }, index) => bot === usualSeats[index]?.bot);
  const online = seats.some(({ vacant }) => vacant);

  const begin = () => {
    const problem = seats.every(({ navy }) => navy)
      ? seatingProblem(seats)
      : `Each seat needs a navy of its own, and the ships file has ${navies.length}.`;
    if (problem) return fail(problem);
    const names = seatNames(seats, catalog.seats);
    const squadrons = seats.map(({ navy }, index) => `${names[index]} ${navy}`);
    const people = { bots: botsBySeat(seats, names), online: onlineOf(seats, names, terms) };
    const settings = {
      game: GAME,
      edition: edition.name,
      battle: battle?.id,
      squadrons,
      ...people,
      ...options,
      ...files,
    };
    run(() => openTable(settings));
  };
  const adopt = async (kind: keyof Files, text?: string) => {
    const wanted = { ...files, [kind]: text };
    setData({ files: wanted, catalog: await api.catalog<Catalog>(GAME, wanted) });
  };

  return (
    <>
      <TopBar title={TITLE} />
      <main class="muster">
        <section class="send-off">
          <Cover />
          <div class="stack">
            <h2>Muster the squadrons</h2>
            <p>Sail as you are, or choose a battle, navies, seats and options below.</p>
            <button class="golden" disabled={sending} onClick={begin}>
              {online ? "Open the table" : usual ? `Play the ${strongest}` : "Start the battle"}
            </button>
            <Problem text={error} />
          </div>
        </section>
        <div class="stack">
          <EditionPicker
            {...{ catalog, edition, battle, whyNoBattle }}
            onEdition={(name) => setPicked({ ...picked, edition: name })}
            onBattle={(id) => setPicked({ ...picked, battle: id })}
          />
          <SeatPicker
            seats={seats}
            usualNames={catalog.seats.slice(0, Math.max(seats.length, navies.length))}
            fewest={2}
            longestName={catalog.limits.name}
            bots={builtIn.bots}
            onChange={setSeats}
            terms={terms}
            onTerms={setTerms}
            another={() => ({
              name: "",
              bot: strongest,
              navy: battle ? "" : freeNavy(navies, seats),
            })}
            details={(seat, _change, number) => (
              <NavyPicker
                navies={navies}
                navy={seat.navy}
                label={`Navy of seat ${number}`}
                onChange={(navy) => setSeats(withNavy(seats, seat, navy))}
              />
            )}
          />
          <Guide
            options={options}
            drawing={edition.drawing_rules[movement ? "movement" : "plain"]}
            open
          />
        </div>
        <div class="stack">
          <OptionFields
            options={options}
            duel={duel}
            onChange={(change) => setChanges({ ...changes, ...change })}
          />
          <OwnFiles builtIn={edition.files} warnings={catalog.warnings} onChange={adopt} />
          <small>{CREDIT} Hit points and points are our own reckoning.</small>
        </div>
      </main>
    </>
  );
}

export function Setup({ friend }: { friend: boolean }) {
  const { value: catalog, error } = useLoad(loadCatalog);
  const leading = catalog?.editions[0];
  return catalog && leading ? (
    <Choices builtIn={catalog} {...{ leading, friend }} />
  ) : (
    <Message text={error} />
  );
}
