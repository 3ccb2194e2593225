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
import { Surface } from "../board/Board";
import { Gates } from "../board/Gates";
import { EventGuide } from "../panels/Events";
import type { Catalog, Sheet } from "../types";
import { GAME, loadCatalog, TITLE } from "../view";
import { OptionFields, type Settings } from "./OptionFields";
import type { Start } from "./placing";
import { ShipPicker } from "./ShipPicker";
import { usePlacing } from "./usePlacing";

function Choices({ catalog, first }: { catalog: Catalog; first: Sheet }) {
  const { rink, options, limits } = catalog;
  const [sheet, setSheet] = useState(first);
  const [settings, setSettings] = useState<Settings>({ ...options, practice: false, name: "" });
  const [{ sending, error }, setRequest] = useState<{ sending?: true; error?: string }>({});
  const placing = usePlacing(catalog, sheet.id);

  const begin = ({ hex, facing, puck }: Start) => {
    const { name, ...rest } = settings;
    if (!isFilledIn(rest)) return setRequest({ error: "Turns and puck glide need whole numbers." });
    if (/\S\s+\S/.test(name)) return setRequest({ error: "Your name must be one word." });
    const ships = [`${name} ${sheet.id} ${hex} ${facing}`.trim()];
    setRequest({ sending: true });
    api.create({ game: GAME, ships, puck, ...rest }).then(
      (id) => go(links.table(id)),
      (failure) => setRequest({ error: messageOf(failure) }),
    );
  };

  const board = (
    <Surface rink={rink} pointing={placing.pointing}>
      {placing.startHexes}
      <Gates rink={rink} />
      {placing.pieces}
    </Surface>
  );
  const orders = (
    <section class="card">
      {placing.controls(begin, sending)}
      <Problem text={error} />
    </section>
  );
  return (
    <Stage
      bar={<TopBar title={TITLE} />}
      prompt={placing.prompt}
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
