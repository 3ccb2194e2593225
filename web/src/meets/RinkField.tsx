import { useState } from "preact/hooks";
import { readRink } from "../editor/design";
import { savedRinks } from "../editor/keeping";
import { useTask } from "../net/useTask";
import { ChoiceField } from "../ui/fields";
import { FileButton } from "../ui/FileButton";
import { textOf } from "../ui/OpenedFile";
import { Problem } from "../ui/Problem";
import { allOf } from "../ui/words";

/** A designed rink, as a meet takes it. */
export interface MeetRink {
  name: string;
  options: object;
  rules?: number;
  events: string[];
  /** Whether its file also named ships or a storm seed. */
  hadMore: boolean;
}

async function rinkFrom(name: string, text: string): Promise<MeetRink> {
  const { options: all, rink } = await readRink(text);
  const { ships, ship_files, storm_seed, rules, ...options } = all as Record<string, unknown>;
  const events = rink.events.map((event) => event.name);
  const hadMore = Boolean(ships ?? ship_files ?? storm_seed);
  return { name, options, rules: rules as number | undefined, events, hadMore };
}

interface Props {
  /** Null for the standard rink. */
  rink: MeetRink | null;
  onChange(rink: MeetRink | null): void;
}

/** The standard rink, one saved in the editor, or one from a file. */
export function RinkField({ rink, onChange }: Props) {
  const [texts, setTexts] = useState(savedRinks);
  const { run, error } = useTask();
  const choose = (name: string) =>
    run(async () => onChange(name ? await rinkFrom(name, texts.get(name) ?? "") : null));
  const open = (file: File) =>
    run(async () => {
      const text = await textOf(file);
      onChange(await rinkFrom(file.name, text));
      setTexts(new Map([...texts, [file.name, text]]));
    });
  return (
    <div class="stack">
      <ChoiceField
        label="Rink"
        hint={
          rink
            ? `Medals for ${allOf(["all-around", ...rink.events])}.`
            : "Or one that you have designed."
        }
        value={rink?.name ?? ""}
        choices={[
          ["", "Standard"],
          ...[...texts.keys()].map((name): [string, string] => [name, name]),
        ]}
        onChange={choose}
      />
      <div class="row">
        <FileButton text="Open a rink file" label="Rink file" onOpen={open} />
      </div>
      {rink?.hadMore && (
        <p class="note">
          This rink's ships and storm seed are left out: entrants choose their ships, and the server
          draws the storms.
        </p>
      )}
      <Problem text={error} />
    </div>
  );
}
