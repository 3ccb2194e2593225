import type { LogEntry } from "../net/types";
import type { Session } from "./session";

/** Says that what is on screen is a replay of what the player missed. `told` is the log so far. */
export function Missed(props: { session: Session; told: LogEntry[]; skip?: () => void }) {
  const { session, told, skip } = props;
  if (!skip || !session.missed || (told.at(-1)?.id ?? -1) + 1 >= session.missed.to) return null;
  return (
    <p class="offline missed row">
      Replaying what you missed. <button onClick={skip}>Skip to now</button>
    </p>
  );
}
