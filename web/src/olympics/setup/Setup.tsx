import { useState } from "preact/hooks";
import { api } from "../../shell/api";
import { isFilledIn } from "../../shell/fields";
import { messageOf } from "../../shell/http";
import { Message } from "../../shell/Message";
import { Problem } from "../../shell/Problem";
import { go, links } from "../../shell/router";
import { Stage } from "../../shell/Stage";
import { TopBar } from "../../shell/TopBar";
import { useLoad } from "../../shell/useLoad";
import type { Point } from "../../shell/Viewport";
import { Surface } from "../board/Board";
import { Gates } from "../board/Gates";
import { PuckPiece, ShipPiece } from "../board/Units";
import { FACINGS, onHex, shapeOf } from "../hex";
import { EventGuide } from "../panels/Events";
import type { Catalog, Sheet } from "../types";
import { GAME, loadCatalog, TITLE } from "../view";

import { OptionFields, type Settings } from "./OptionFields";
import { choose, complete, nextPart, PARTS, type Start } from "./placing";
import { ShipPicker } from "./ShipPicker";

const PROMPTS = {
  hex: {
    title: "Place your ship",
    text: "Pick any gold hex along the wall, or press Quick start.",
  },
  facing: { title: "Choose a facing", text: "Pick the direction in which your ship sets off." },
  puck: {
    title: "Place the puck",
    text: "Pick any hex. Next to your ship, you can grab it at once.",
  },
  done: { title: "Ready", text: "Press Start the game, or pick another hex for the puck." },
};

function Choices({ catalog, first }: { catalog: Catalog; first: Sheet }) {
  const { rink, options, limits } = catalog;
  const [sheet, setSheet] = useState(first);
  const [settings, setSettings] = useState<Settings>({ ...options, practice: false, name: "" });
  const [chosen, setChosen] = useState<Partial<Start>>({});
  const [pointer, setPointer] = useState<Point | null>(null);
  const [{ sending, error }, setRequest] = useState<{ sending?: true; error?: string }>({});
  const part = nextPart(chosen);
  const shown = complete(pointer && part ? choose(chosen, pointer, catalog) : chosen, catalog);

  const begin = () => {
    const { name, ...rest } = settings;
    if (!isFilledIn(rest)) return setRequest({ error: "Turns and puck glide need whole numbers." });
    if (/\S\s+\S/.test(name)) return setRequest({ error: "Your name must be one word." });
    const { hex, facing, puck } = complete(chosen, catalog);
    const ships = [`${name} ${sheet.id} ${hex} ${facing}`.trim()];
    setRequest({ sending: true });
    api.create({ game: GAME, ships, puck, ...rest }).then(
      (id) => go(links.table(id)),
      (failure) => setRequest({ error: messageOf(failure) }),
    );
  };
  const onPick = (at: Point) => {
    setChosen(choose(chosen, at, catalog));
    setPointer(null);
  };

  const board = (
    <Surface rink={rink} pointing={{ onPoint: setPointer, onPick }}>
      {part === "hex" && <path class="start-hexes" d={shapeOf(catalog.start_hexes)} />}
      <Gates rink={rink} />
      {part === "facing" &&
        FACINGS.map((facing) => (
          <path
            class={facing === shown.facing ? "compass chosen" : "compass"}
            d="M0-4.6l1 1.4h-.6v.8h-.8v-.8H-1z"
            transform={onHex(shown.hex, facing)}
          />
        ))}
      <ShipPiece type={sheet.id} hex={shown.hex} facing={shown.facing} />
      <PuckPiece hex={shown.puck} near={[shown.hex]} />
    </Surface>
  );
  const values = {
    hex: `Start: ${shown.hex}`,
    facing: `Facing: ${shown.facing}`,
    puck: `Puck: ${shown.puck}`,
  };
  const orders = (
    <section class="card">
      <button class="primary" disabled={sending} onClick={begin}>
        {chosen.hex ? "Start the game" : "Quick start"}
      </button>
      <ol class="parts">
        {PARTS.map((each) => (
          <li aria-current={each === part && "step"}>{values[each]}</li>
        ))}
      </ol>
      {chosen.hex && <button onClick={() => setChosen({})}>Place again</button>}
      <Problem text={error} />
    </section>
  );
  return (
    <Stage
      bar={<TopBar title={TITLE} />}
      prompt={PROMPTS[part ?? "done"]}
      board={board}
      orders={orders}
      standings={
        <>
          <EventGuide events={rink.events} />
          <OptionFields settings={settings} limits={limits} onChange={setSettings} />
        </>
      }
      status={<ShipPicker sheets={catalog.ships} chosen={sheet} onChoose={setSheet} />}
    />
  );
}

export function Setup() {
  const { value: catalog, error } = useLoad(loadCatalog);
  const first = catalog?.ships[0];
  return first ? <Choices catalog={catalog} first={first} /> : <Message text={error} />;
}
