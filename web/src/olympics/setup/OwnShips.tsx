import { useState } from "preact/hooks";
import { api } from "../../net/api";
import { textOf } from "../../ui/OpenedFile";
import { saveFile } from "../../ui/Download";
import { FileButton } from "../../ui/FileButton";
import { messageOf } from "../../net/http";
import { Icon, IconButton } from "../../ui/Icon";
import { Problem } from "../../ui/Problem";
import { capitalize } from "../../ui/words";
import type { Catalog, Sheet } from "../types";
import { GAME } from "../view";

export interface OwnShip {
  text: string;
  sheet: Sheet;
}

interface Props {
  catalog: Catalog;
  ships: OwnShip[];
  onAdd(ship: OwnShip): void;
  onRemove(ship: OwnShip): void;
}

/** Rejects a file that the server finds fault with. */
async function read(file: File): Promise<OwnShip> {
  const text = await textOf(file);
  const [sheet] = (await api.catalog<Catalog>(GAME, { ship_files: [text] })).own_ships;
  if (!sheet) throw new Error("It describes no ship.");
  return { text, sheet };
}

export function OwnShips({ catalog, ships, onAdd, onRemove }: Props) {
  const [error, setError] = useState<string | null>(null);
  const open = (file: File) => {
    setError(null);
    read(file).then(onAdd, (failure) =>
      setError(`${file.name} was not used. ${capitalize(messageOf(failure))}`),
    );
  };
  const download = () => saveFile("ship.toml", new Blob([catalog.files.ship_file]));
  return (
    <section class="card own-ships" aria-label="Your own ships">
      <h2>Your own ships</h2>
      <small>
        Download the starting file, change it in a text editor, and open it here. A game with your
        own ship does not count for your bests.
      </small>
      <div class="row">
        <FileButton text="Open a ship file" label="Your ship file" onOpen={open} />
        <button onClick={download}>
          <Icon name="download" /> Starting file
        </button>
      </div>
      {ships.map((ship) => (
        <p class="note good own-file">
          <span>{ship.sheet.name} has joined the fleet</span>
          <IconButton
            icon="close"
            label={`Remove ${ship.sheet.name}`}
            onClick={() => onRemove(ship)}
          />
        </p>
      ))}
      <Problem text={error} />
    </section>
  );
}
