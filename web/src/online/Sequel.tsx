import { Problem } from "../ui/Problem";
import { links } from "../ui/router";
import { useSitting } from "../table/session";
import { useTask } from "../net/useTask";
import { api } from "../net/api";
import type { Table } from "../net/types";
import { playAgain } from "./starting";
import { lapsedOfferText, nameAt } from "./words";

export function Rematch({ table, look }: { table: Table; look: string }) {
  const { run, sending, error } = useTask();
  const { rematch, rematch_offer: offer } = table;
  const offerer = offer?.state === "offered" ? offer.seat : null;
  const isInvited = offerer !== null && !table.my_seats.includes(offerer);
  const news = isInvited ? `${nameAt(table, offerer)} offers a rematch.` : lapsedOfferText(table);
  const standing = isInvited ? "Join the rematch" : "Go to the rematch";
  const decline = async () =>
    void (rematch && (await api.command(rematch, "leave", {}, undefined)));
  return (
    <>
      {news && (
        <p class="note" role="status">
          {news}
        </p>
      )}
      <button class={look} disabled={sending} onClick={() => run(() => playAgain(table.id))}>
        {rematch ? standing : "Offer a rematch"}
      </button>
      {isInvited && (
        <button disabled={sending} onClick={() => run(decline)}>
          Decline
        </button>
      )}
      <Problem text={error} />
    </>
  );
}

/** The way on from a replay: back to its game if that goes on, else a rematch or a new game. */
export function Sequel({ game, label, look }: { game: string; label: string; look: string }) {
  const table = useSitting()?.table;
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
      {again && <Rematch table={table} look={look} />}
      <a class={again ? "button" : `button ${look}`} href={links.setup(game)}>
        {label}
      </a>
    </>
  );
}
