/** Where a rink's text is kept: in a link, or in this browser. */
import { links } from "../ui/router";
import { recall, remember } from "../net/storage";

const BLANK = "game: olympics\nevents: none\n";

export const STARTS = { "Empty ice": BLANK, "Standard rink": "game: olympics\n" };

export function linkTo(text: string): string {
  return `${links.editor}/${encodeURIComponent(text).replaceAll("%20", "+")}`;
}

/** The rink in an address's fragment, if it has one. It throws if the link has been cut short. */
export function textIn(hash: string): string | null {
  if (!hash.startsWith(`${links.editor}/`)) return null;
  // Mail and chat programs may leave a full stop or a bracket on the end of a link.
  const coded = hash.slice(links.editor.length + 1).replace(/\W+$/, "");
  if (!coded) return null;
  try {
    const text = decodeURIComponent(coded.replaceAll("+", " "));
    if (text.endsWith("\n")) return text;
  } catch {
    // It ends in the middle of a character.
  }
  throw new Error("This link has been cut short, so it holds no whole rink. Ask for it again.");
}

/** The rink that was last worked on. */
export const draft = {
  recall: () => recall("rink-draft") ?? BLANK,
  keep: (text: string) => remember("rink-draft", text),
};

/** Texts by name. */
export function savedRinks(): Map<string, string> {
  try {
    return new Map(JSON.parse(recall("rinks") ?? "[]") as [string, string][]);
  } catch {
    return new Map();
  }
}

/** Saves a rink under a name, or with null deletes it. Gives all the saved rinks. */
export function saveRink(name: string, text: string | null): Map<string, string> {
  const rinks = savedRinks();
  if (text === null) rinks.delete(name);
  else rinks.set(name, text);
  remember("rinks", JSON.stringify([...rinks]));
  return rinks;
}

/** Saves a draft that is about to be replaced, unless it is saved already. Gives the name that it got. */
export function setAside(text: string): string | undefined {
  const rinks = savedRinks();
  if (!text.trim() || [...Object.values(STARTS), ...rinks.values()].includes(text)) return;
  let name = "My draft";
  for (let number = 2; rinks.has(name); number++) name = `My draft ${number}`;
  saveRink(name, text);
  return name;
}
