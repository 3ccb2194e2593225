import { useCallback, useState } from "preact/hooks";
import { useWarmCoach } from "../../table/coach/useAnswer";
import { Message } from "../../table/Message";
import { Problem } from "../../ui/Problem";
import { Stage } from "../../table/Stage";
import { TopBar } from "../../table/TopBar";
import { useLoad } from "../../net/useLoad";
import { Surface } from "../board/Board";
import { Gates } from "../board/Gates";
import { EventGuide } from "../panels/Events";
import type { Catalog, Sheet } from "../types";
import { GAME, loadCatalog, loadCatalogOf, TITLE } from "../view";
import { allowedSheets, type Fleet } from "./fleet";
import { type Desk, useContact, usePair, useSolitaire } from "./modes";
import { OptionFields } from "./OptionFields";
import { type OwnShip, OwnShips } from "./OwnShips";
import { requestOf, type Settings } from "./settings";
import { useCreate } from "./useCreate";
import { useRink } from "./useRink";

const MODES = ["Solitaire", "Two ships", "Full contact"] as const;

const NO_SHIPS = "The allowed empires have no ship for this game. Change them under Options.";

/** The ships' figures under the chosen rules, unless those are the newest. */
function useOlderCatalog(newest: Catalog, rules: number) {
  const load = useCallback(() => loadCatalogOf(rules), [rules]);
  return useLoad(rules === newest.rules ? null : load);
}

function Choices({ newest, first, friend }: { newest: Catalog; first: Sheet; friend: boolean }) {
  const [chosen, choose] = useState<(typeof MODES)[number]>(friend ? "Full contact" : "Solitaire");
  const [settings, setSettings] = useState<Settings>({
    ...newest.options,
    rules: newest.rules,
    practice: false,
    name: "",
  });
  const [own, setOwn] = useState<OwnShip[]>([]);
  const { create, sending = false, error } = useCreate();
  const older = useOlderCatalog(newest, settings.rules);
  const catalog = { ...(older.value ?? newest), own_ships: own.map(({ sheet }) => sheet) };
  const rink = useRink(catalog, settings);
  const rivals = chosen === "Full contact";
  const [allowed, ...others] = allowedSheets(catalog, settings);
  const fleet: Fleet = { sheets: [allowed ?? first, ...others], budget: settings.budget || 0 };
  const begin: Desk["begin"] = (entrants, more, problem) => {
    // A file that no ship uses stays out of the record, so that the game can still count.
    const used = own.filter(({ sheet }) => entrants.some((entrant) => entrant.sheet === sheet));
    const ship_files = used.map(({ text }) => text);
    create({ ...requestOf(settings, rivals), ship_files, ...more }, allowed ? problem : NO_SHIPS);
  };
  const desk = { catalog, fleet, name: settings.name, sending, begin };
  const modes = {
    Solitaire: useSolitaire(desk),
    "Two ships": usePair(desk),
    "Full contact": useContact(desk, friend),
  };
  const mode = modes[chosen];
  const adopt = (ship: OwnShip) => {
    setOwn((ships) => [...ships.filter(({ sheet }) => sheet.id !== ship.sheet.id), ship]);
    setSettings((old) => ({ ...old, fighters_only: Boolean(ship.sheet.craft) }));
    for (const way of Object.values(modes)) way.choose({ id: ship.sheet.id });
  };

  const board = (
    <Surface rink={rink} pointing={mode.pointing}>
      {mode.below}
      <Gates rink={rink} />
      {mode.pieces}
    </Surface>
  );
  const orders = (
    <section class="card">
      <div class="modes" role="group" aria-label="Way to play">
        {MODES.map((name) => (
          <button aria-pressed={name === chosen} onClick={() => choose(name)}>
            {name}
          </button>
        ))}
      </div>
      {mode.controls}
      <Problem text={allowed ? (error ?? older.error) : NO_SHIPS} />
    </section>
  );
  return (
    <Stage
      bar={<TopBar title={TITLE} />}
      prompt={mode.prompt}
      board={board}
      orders={orders}
      standings={
        <>
          <EventGuide events={rink.events} rivals={rivals} />
          <OptionFields
            settings={settings}
            catalog={catalog}
            rivals={rivals}
            newestRules={newest.rules}
            onChange={setSettings}
          />
          <OwnShips
            catalog={catalog}
            ships={own}
            onAdd={adopt}
            onRemove={(ship) => setOwn(own.filter((other) => other !== ship))}
          />
        </>
      }
      status={mode.choices}
    />
  );
}

export function Setup({ friend }: { friend: boolean }) {
  const { value: catalog, error } = useLoad(loadCatalog);
  const first = catalog?.ships[0];
  useWarmCoach(GAME);
  return first ? (
    <Choices newest={catalog} first={first} friend={friend} />
  ) : (
    <Message text={error} />
  );
}
