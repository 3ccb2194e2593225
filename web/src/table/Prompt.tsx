import { useContext, useEffect } from "preact/hooks";
import { TypingContext } from "./typed/commands";

export interface Asking {
  title: string;
  text: string;
  /** What `text` is cut down from, for a screen reader, which has room for it. */
  inFull?: string;
  /** It only fills the time while the game plays out, and is not worth saying aloud. */
  passing?: boolean;
  /** What to say in place of `text`, even to someone who types, and so hears each question in other words. */
  aloud?: string;
}

/** What to do now, in a few words, and how. In a game, the account says it in its place among the news. */
export function Prompt({ title, text, inFull, passing, aloud }: Asking) {
  const typing = useContext(TypingContext);
  const tell = aloud ? typing?.say : typing?.prompt;
  const words = `${title}${/[.?!]$/.test(title) ? "" : "."} ${aloud ?? inFull ?? text}`;
  useEffect(() => void (passing || tell?.(words)), [tell, words, passing]);
  return (
    <div class="prompt" role={typing ? undefined : "status"}>
      <h2>{title}</h2>
      <p>{text}</p>
    </div>
  );
}
