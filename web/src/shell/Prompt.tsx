import { useContext, useEffect } from "preact/hooks";
import { TypingContext } from "./typed/commands";

export interface Asking {
  title: string;
  text: string;
  /** It only fills the time while the game plays out, and is not worth saying aloud. */
  passing?: boolean;
}

/** What to do now, in a few words, and how. In a game, the account says it in its place among the news. */
export function Prompt({ title, text, passing }: Asking) {
  const say = useContext(TypingContext)?.say;
  useEffect(() => {
    if (!passing) say?.(`${title}${/[.?!]$/.test(title) ? "" : "."} ${text}`);
  }, [say, title, text, passing]);
  return (
    <div class="prompt" role={say ? undefined : "status"}>
      <h2>{title}</h2>
      <p>{text}</p>
    </div>
  );
}
