/** Reading a player's file, and saying so if its letters had to be guessed. */
import { useLayoutEffect, useState } from "preact/hooks";
import { api } from "../net/api";
import { IconButton } from "./Icon";

let show: (doubt: string) => void = () => undefined;

export async function textOf(file: File): Promise<string> {
  const { text, warnings } = await api.text(file);
  show(warnings ? `${file.name}: ${warnings.join(" ")}` : "");
  return text;
}

/** It stays until it is closed, since opening a file may lead to another page. */
export function FileDoubt() {
  const [doubt, setDoubt] = useState("");
  useLayoutEffect(() => void (show = setDoubt), []);
  if (!doubt) return null;
  return (
    <p class="offline file-doubt" role="alert">
      <span>{doubt}</span>
      <IconButton icon="close" label="Close this note" onClick={() => setDoubt("")} />
    </p>
  );
}
