import { useContext } from "preact/hooks";
import { Problem } from "../ui/Problem";
import { links } from "../ui/router";
import { useSitting } from "../table/session";
import { useTask } from "../net/useTask";
import { api } from "../net/api";
import type { Table } from "../net/types";
import { OfferToPlayOn } from "./CarryOn";
import { playAgain } from "./starting";
import { lapsedOfferText, rivalsOfferText } from "./words";

export function RematchButtons({ table, look }: { table: Table; look: string }) {
  const { run, sending, error } = useTask();
  const { rematch } = table;
  const isInvited = rivalsOfferText(table) !== null;
  const standing = isInvited ? "Join the rematch" : "Go to the rematch";
  const decline = async () =>
    void (rematch && (await api.command(rematch, "leave", {}, undefined)));
  return (
    <>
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

function Rematch({ table, look }: { table: Table; look: string }) {
  const news = rivalsOfferText(table) ?? lapsedOfferText(table);
  return (
    <>
      {news && (
        <p class="note" role="status">
          {news}
        </p>
      )}
      <RematchButtons table={table} look={look} />
    </>
  );
}

/** The way on from a replay: back to its game if that goes on, or to its meet; else a rematch, playing on or a new game. */
export function Sequel({ game, label, look }: { game: string; label: string; look: string }) {
  const table = useSitting()?.table;
  const playOn = useContext(OfferToPlayOn);
  if (table && !table.over) {
    return (
      <a class={`button ${look}`} href={links.table(table.id)}>
        Back to the game
      </a>
    );
  }
  if (table?.meet) {
    return (
      <a class={`button ${look}`} href={links.meet(table.meet)}>
        Back to the meet
      </a>
    );
  }
  const again = table?.online && table.my_seats.length > 0;
  return (
    <>
      {again && <Rematch table={table} look={look} />}
      {playOn && (
        <button class={look} onClick={playOn}>
          Play on…
        </button>
      )}
      <a class={again || playOn ? "button" : `button ${look}`} href={links.setup(game)}>
        {label}
      </a>
    </>
  );
}
