import { useState } from "preact/hooks";
import { api } from "../net/api";
import { messageOf } from "../net/http";
import { Icon } from "./Icon";
import { Problem } from "./Problem";

export function saveFile(name: string, content: Blob): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(content);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** The record needs the player's token, so a plain link cannot fetch it. */
export function Download({ table }: { table: { id: string; game: string } }) {
  const [error, setError] = useState<string | null>(null);
  const save = (record: Blob) => {
    saveFile(`${table.game}-${table.id}.game`, record);
    setError(null);
  };
  const download = () => api.record(table.id).then(save, (failure) => setError(messageOf(failure)));
  return (
    <>
      <button onClick={download}>
        <Icon name="download" /> Download the record
      </button>
      <Problem text={error} />
    </>
  );
}
