import { Problem } from "../ui/Problem";
import { links } from "../ui/router";
import { useSitting } from "../table/session";
import { useTask } from "../net/useTask";
import { playAgain } from "./starting";

/** The way on from a replay: back to its game if that goes on, else a rematch or a new game. */
export function Sequel({ game, label, look }: { game: string; label: string; look: string }) {
  const table = useSitting()?.table;
  const { run, sending, error } = useTask();
  if (table && !table.over) {
    return (
      <a class={`button ${look}`} href={links.table(table.id)}>
        Back to the game
      </a>
    );
  }
  const again = table?.online && table.my_seats.length > 0;
  return (
    <>
      {again && (
        <button class={look} disabled={sending} onClick={() => run(() => playAgain(table.id))}>
          {table.rematch ? "Join the rematch" : "Offer a rematch"}
        </button>
      )}
      <a class={again ? "button" : `button ${look}`} href={links.setup(game)}>
        {label}
      </a>
      <Problem text={error} />
    </>
  );
}
