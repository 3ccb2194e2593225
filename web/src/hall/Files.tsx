import { useState } from "preact/hooks";
import { FileButton } from "../ui/FileButton";
import { messageOf } from "../net/http";
import { Icon } from "../ui/Icon";
import { Problem } from "../ui/Problem";
import { hall } from "./api";
import type { Upload as Entered } from "../net/schema";

export function Upload(props: { entered: boolean; onEntered(entry: Entered): void }) {
  const { entered, onEntered } = props;
  const [error, setError] = useState<string | null>(null);
  const send = (file: File) => {
    setError(null);
    hall.upload(file).then(onEntered, (why) => setError(`${file.name}: ${messageOf(why)}`));
  };
  return (
    <section class="card">
      <h2>Played elsewhere?</h2>
      <p class="muted">
        Enter the record of a finished game with the standard rules. It is replayed, and listed
        apart.
      </p>
      <div class="row">
        <FileButton text="Enter a record" label="Record to enter" onOpen={send} />
      </div>
      {entered && !error && (
        <p class="note good" role="status">
          Your record is in the hall.
        </p>
      )}
      <Problem text={error} />
    </section>
  );
}

export function Exports({ game, ladder }: { game: string; ladder: string }) {
  const link = (file: string, text: string) => (
    <a class="button wide" href={`/api/hall/${game}/${file}`} download>
      <Icon name="download" /> {text}
    </a>
  );
  return (
    <section class="card">
      <h2>Export</h2>
      <div class="row exports">
        {link("games.csv", "Games CSV")}
        {link(`ratings.csv?ladder=${ladder}`, "Ratings CSV")}
        {link("export.json", "Everything as JSON")}
      </div>
    </section>
  );
}
