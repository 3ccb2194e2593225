import { useState } from "preact/hooks";
import { api } from "../../shell/api";
import { messageOf } from "../../shell/http";
import { Message } from "../../shell/Message";
import { Problem } from "../../shell/Problem";
import { go, links } from "../../shell/router";
import { SeatPicker } from "../../shell/SeatPicker";
import { botsBySeat, seatingProblem, seatNames } from "../../shell/seats";
import { TopBar } from "../../shell/TopBar";
import { useLoad } from "../../shell/useLoad";
import { Cover } from "../art/Cover";
import { Guide } from "../panels/Guide";
import type { Catalog, Files, Options } from "../types";
import { CREDIT, GAME, TITLE } from "../view";
import { NavyPicker } from "./NavyPicker";
import { OptionFields } from "./OptionFields";
import { OwnFiles } from "./OwnFiles";
import { freeNavy, type Seat, withNavies } from "./seating";

const loadCatalog = () => api.catalog<Catalog>(GAME);

function Choices({ builtIn }: { builtIn: Catalog }) {
  const strongest = builtIn.bots.at(-1) ?? "";
  const usualSeats = ["", strongest].map((bot) => ({ name: "", bot, navy: "" }));
  const [{ files, catalog }, setData] = useState({ files: {} as Files, catalog: builtIn });
  const [chosenSeats, setSeats] = useState<Seat[]>(usualSeats);
  const [changes, setChanges] = useState<Partial<Options>>({});
  const [{ sending, error }, setRequest] = useState<{ sending?: true; error?: string }>({});
  const seats = withNavies(chosenSeats, catalog);
  const duel = seats.length === 2;
  const movement = duel && changes.movement !== false;
  const options = { ...catalog.options[movement ? "movement" : "plain"], ...changes, movement };
  const usual = duel && seats.every(({ bot }, index) => bot === usualSeats[index]?.bot);

  const begin = () => {
    const problem = seats.every(({ navy }) => navy)
      ? seatingProblem(seats)
      : `Each seat needs a navy of its own, and the ships file has ${catalog.squadrons.length}.`;
    if (problem) return setRequest({ error: problem });
    const names = seatNames(seats, catalog.seats);
    const squadrons = seats.map(({ navy }, index) => `${names[index]} ${navy}`);
    setRequest({ sending: true });
    api
      .create({ game: GAME, squadrons, bots: botsBySeat(seats, names), ...options, ...files })
      .then(
        (id) => go(links.table(id)),
        (failure) => setRequest({ error: messageOf(failure) }),
      );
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
            <p>Sail as you are, or choose navies, seats and options below.</p>
            <button class="golden" disabled={sending} onClick={begin}>
              {usual ? `Play the ${strongest}` : "Start the battle"}
            </button>
            <Problem text={error} />
          </div>
        </section>
        <div class="stack">
          <SeatPicker
            seats={seats}
            usualNames={catalog.seats.slice(0, Math.max(seats.length, catalog.squadrons.length))}
            fewest={2}
            longestName={catalog.limits.name}
            bots={builtIn.bots}
            onChange={setSeats}
            another={() => ({
              name: "",
              bot: strongest,
              navy: freeNavy(catalog.squadrons, seats),
            })}
            details={(seat, change, number) => (
              <NavyPicker
                navies={catalog.squadrons}
                seats={seats}
                seat={seat}
                number={number}
                onChange={change}
              />
            )}
          />
          <Guide options={options} open />
        </div>
        <div class="stack">
          <OptionFields
            options={options}
            duel={duel}
            onChange={(change) => setChanges({ ...changes, ...change })}
          />
          <OwnFiles builtIn={builtIn.files} onChange={adopt} />
          <small>{CREDIT} Hit points and points are our own reckoning.</small>
        </div>
      </main>
    </>
  );
}

export function Setup() {
  const { value: catalog, error } = useLoad(loadCatalog);
  return catalog ? <Choices builtIn={catalog} /> : <Message text={error} />;
}
