import { useState } from "preact/hooks";
import { textOf } from "../../ui/OpenedFile";
import { saveFile } from "../../ui/Download";
import { FileButton } from "../../ui/FileButton";
import { messageOf } from "../../net/http";
import { Icon, IconButton } from "../../ui/Icon";
import { Problem } from "../../ui/Problem";
import { Quoting } from "../../ui/Quoting";
import type { Catalog, Files } from "../types";

interface Props {
  builtIn: Catalog["files"];
  /** Rejects a file that the server finds fault with. No text means the built-in file. */
  onChange(kind: keyof Files, text?: string): Promise<void>;
}

function OwnFile({ kind, noun, builtIn, onChange }: Props & { kind: keyof Files; noun: string }) {
  const [name, setName] = useState<string>();
  const [error, setError] = useState<string | null>(null);
  const adopt = async (file?: File) => {
    setError(null);
    try {
      await onChange(kind, file && (await textOf(file)));
      setName(file?.name);
    } catch (failure) {
      setError(`${file ? `${file.name} was not used. ` : ""}${messageOf(failure)}`);
    }
  };
  // Spreadsheets need the byte order mark to read the file as UTF-8.
  const download = () =>
    saveFile(`${noun}.csv`, new Blob(["\ufeff", builtIn[kind]], { type: "text/csv" }));
  return (
    <>
      <div class="row">
        <FileButton text={`Open a ${noun} file`} label={`Your ${noun} file`} onOpen={adopt} />
        <button aria-label={`Download the built-in ${noun}.csv`} onClick={download}>
          <Icon name="download" /> {noun}.csv
        </button>
      </div>
      {name && (
        <p class="note good own-file">
          <span>Using {name}</span>
          <IconButton
            icon="close"
            label={`Go back to the built-in ${noun}`}
            onClick={() => void adopt()}
          />
        </p>
      )}
      <Problem text={error} />
    </>
  );
}

export function OwnFiles({ warnings, ...props }: Props & { warnings: string[] }) {
  return (
    <section class="card" aria-label="Your own ships and cards">
      <h2>Your own ships and cards</h2>
      <small>Download a built-in file, change it in a spreadsheet, and open it here.</small>
      <OwnFile kind="ships_csv" noun="ships" {...props} />
      <OwnFile kind="deck_csv" noun="deck" {...props} />
      {warnings.map((warning) => (
        <p class="note risk" role="status" key={warning}>
          <Icon name="warning" />
          <span>
            <Quoting text={warning} />
          </span>
        </p>
      ))}
    </section>
  );
}
