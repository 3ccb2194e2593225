import { useCallback, useState } from "preact/hooks";
import { useLoad } from "../net/useLoad";
import type { GameModule } from "../table/gameModule";
import type { Session } from "../table/session";
import { Problem } from "../ui/Problem";
import { club } from "./api";
import { contributionTo } from "./fairness";

interface Props {
  session: Session;
  game: GameModule;
  seat: string;
}

/** Where a player chooses for their own seat, and says ready. They may choose again until the start. */
export function OwnChoice({ session, game, seat }: Props) {
  const { table, busy, offline, command } = session;
  const { id } = table;
  const load = useCallback(() => club.menu(id), [id]);
  const { latest: menu, error } = useLoad(offline ? null : load);
  const [draft, setDraft] = useState<string[]>();
  if (!menu) return <Problem text={error} />;

  const stored = table.chosen[seat]?.choice ?? [];
  const choice = draft ?? stored;
  const isReady = table.players[seat]?.ready;
  const isSettled = isReady && choice.join() === stored.join();
  const hidden = table.online?.choices === "hidden";
  const send = () => void command("ready", { choice, contribution: contributionTo(table) }, seat);
  const forWhom = table.my_seats.length > 1 ? ` as ${seat}` : "";
  return (
    <div class="stack own-choice">
      {game.chooser?.({ menu, choice, hidden, onChange: setDraft })}
      <div class="card commit">
        <Problem text={session.refusal} />
        <div class="row spread">
          <span class="muted" role="status">
            {isSettled
              ? "You are ready. You can choose again until the game starts."
              : hidden
                ? "Nobody sees your choice until all are in."
                : "The others see your choice once you are ready."}
          </span>
          {!isSettled && (
            <button class="golden" disabled={busy} onClick={send}>
              {isReady ? "Change my choice" : "I am ready"}
              {forWhom}
            </button>
          )}
        </div>
      </div>
    </div>
  );
}
