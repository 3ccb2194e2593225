import { useState } from "preact/hooks";
import { Message } from "../../shell/Message";
import { Problem } from "../../shell/Problem";
import { Stage } from "../../shell/Stage";
import { TopBar } from "../../shell/TopBar";
import { useLoad } from "../../shell/useLoad";
import { Surface } from "../board/Board";
import { Gates } from "../board/Gates";
import { EventGuide } from "../panels/Events";
import type { Catalog, Sheet } from "../types";
import { loadCatalog, TITLE } from "../view";
import { type Desk, useContact, usePair, useSolitaire } from "./modes";
import { OptionFields, type Settings } from "./OptionFields";
import { useCreate } from "./useCreate";

const MODES = ["Solitaire", "Two ships", "Full contact"] as const;

function Choices({ catalog, first }: { catalog: Catalog; first: Sheet }) {
  const { rink, options, limits } = catalog;
  const [chosen, choose] = useState<(typeof MODES)[number]>("Solitaire");
  const [settings, setSettings] = useState<Settings>({ ...options, practice: false, name: "" });
  const { create, sending = false, error } = useCreate();
  const rivals = chosen === "Full contact";
  const { name, tiebreak, periods, ...rest } = settings;
  const begin: Desk["begin"] = (more, problem) =>
    create({ ...rest, ...(rivals && { tiebreak, periods }), ...more }, problem);
  const desk = { catalog, first, name, sending, begin };
  const mode = {
    Solitaire: useSolitaire(desk),
    "Two ships": usePair(desk),
    "Full contact": useContact(desk),
  }[chosen];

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
        {MODES.map((each) => (
          <button aria-pressed={each === chosen} onClick={() => choose(each)}>
            {each}
          </button>
        ))}
      </div>
      {mode.controls}
      <Problem text={error} />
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
            limits={limits}
            rivals={rivals}
            onChange={setSettings}
          />
        </>
      }
      status={mode.choices}
    />
  );
}

export function Setup() {
  const { value: catalog, error } = useLoad(loadCatalog);
  const first = catalog?.ships[0];
  return first ? <Choices catalog={catalog} first={first} /> : <Message text={error} />;
}
