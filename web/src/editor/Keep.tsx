import { useState } from "preact/hooks";
import { textOf } from "../ui/OpenedFile";
import { LinkField } from "../ui/Copy";
import { saveFile } from "../ui/Download";
import { FileButton } from "../ui/FileButton";
import { Icon, IconButton } from "../ui/Icon";
import { ownEvents } from "./design";
import { linkTo, savedRinks, saveRink, STARTS } from "./keeping";
import type { Draft } from "./useDraft";

const LONGEST_NAME = 40;

/** Saving, sharing and opening. */
export function Keep({ draft: { design, open, reopen, settle } }: { draft: Draft }) {
  const [saved, setSaved] = useState(savedRinks);
  const [typed, setTyped] = useState("");
  const [news, setNews] = useState("");
  const usual = ownEvents(design)[0]?.name ?? "My rink";
  const name = typed.trim() || usual;
  const save = (event: Event) => {
    event.preventDefault();
    setNews("");
    settle(({ text }) => {
      setSaved(saveRink(name, text));
      setNews(`Saved “${name}” in this browser.`);
    });
  };
  const download = () => settle(({ text }) => saveFile(`${name}.game`, new Blob([text])));
  const openAs = (name: string, text: string) => {
    setTyped(name);
    reopen(text);
  };
  const forget = (name: string) => {
    if (!confirm(`Delete the saved rink “${name}”?`)) return;
    setSaved(saveRink(name, null));
    setNews(`Deleted “${name}”.`);
  };
  const kept = saved.get(name);
  return (
    <section class="card keep">
      <h2>Save and share</h2>
      <form class="row entry" onSubmit={save}>
        <input
          type="text"
          aria-label="The rink's name"
          placeholder={usual}
          maxLength={LONGEST_NAME}
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        <button>{kept === design.text ? "Saved" : kept ? "Replace" : "Save"}</button>
      </form>
      <p class="spoken" role="status">
        {news}
      </p>
      {saved.size > 0 && (
        <ul class="stack" aria-label="Saved in this browser">
          {[...saved].map(([name, text]) => (
            <li class="row" key={name}>
              <button class="wide" onClick={() => openAs(name, text)}>
                Open {name}
              </button>
              <IconButton icon="close" label={`Delete ${name}`} onClick={() => forget(name)} />
            </li>
          ))}
        </ul>
      )}
      <small>Saved rinks stay in this browser. The link holds the whole rink.</small>
      <LinkField link={linkTo(design.text)} label="Link to this rink" />
      <div class="row">
        <button class="wide" onClick={download}>
          <Icon name="download" /> Download
        </button>
        <FileButton text="Open a file" label="Rink file" onOpen={(file) => open(textOf(file))} />
      </div>
      <div class="chips" role="group" aria-label="Start again from">
        {Object.entries(STARTS).map(([start, text]) => (
          <button onClick={() => openAs("", text)}>New: {start.toLowerCase()}</button>
        ))}
      </div>
    </section>
  );
}
