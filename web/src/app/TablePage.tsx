import { useCallback, useEffect, useLayoutEffect, useState } from "preact/hooks";
import { games } from "../games";
import { useTaught } from "../lessons/useTaught";
import { api } from "../net/api";
import { Message } from "../table/Message";
import { noteHash } from "../online/fairness";
import { refreshMe } from "../online/me";
import { RematchButtons } from "../online/Sequel";
import { WaitingRoom } from "../online/WaitingRoom";
import { type Session, Sitting } from "../table/session";
import { Download } from "../ui/Download";
import { ShownGame } from "../ui/RuleLink";
import { Typed } from "../table/typed/Typed";
import type { Replay, Table } from "../net/types";
import { lapsedOfferText, rivalsOfferText } from "../online/words";
import { links } from "../ui/router";
import type { GameModule } from "../table/gameModule";
import { useCatchUp } from "./useCatchUp";
import { useTable } from "./useTable";
import { useLoad } from "../net/useLoad";

interface Props {
  session: Session;
  game: GameModule;
}

/** A game that goes on, as far as it had come when this was opened. */
function LookBack({ session, game }: Props) {
  const { id } = session.table;
  const load = useCallback(() => api.replay<Replay>(id, null), [id]);
  const { latest, error } = useLoad(session.offline ? null : load);
  return <>{latest ? game.replay(latest) : <Message text={error} />}</>;
}

function InPlay({ session, game }: Props) {
  const { rewinding, ...news } = useCatchUp(session.table, session.offline);
  const caught = { ...session, ...news };
  const taught = useTaught(caught);
  if (rewinding) return <Message text={null} />;
  return (
    <Sitting.Provider value={caught}>
      <Typed session={taught}>{game.play(taught)}</Typed>
    </Sitting.Provider>
  );
}

function Cancelled({ table }: { table: Table }) {
  if (table.rematch_of) return <LapsedRematch table={table} gameId={table.rematch_of} />;
  if (table.meet)
    return (
      <Message text="This heat is not played. The meet's page has what follows." final>
        <a class="button golden" href={links.meet(table.meet)}>
          Back to the meet
        </a>
      </Message>
    );
  return <Message text="This table was called off." final />;
}

/** A rematch that fell through. It follows the game before it, where the next offer is made. */
function LapsedRematch({ table, gameId }: { table: Table; gameId: string }) {
  const { table: played } = useTable(gameId).state;
  const isOfferedAgain =
    played?.rematch && played.rematch !== table.id && played.my_seats.length > 0;
  const news = isOfferedAgain
    ? (rivalsOfferText(played) ?? "There is a new rematch.")
    : (lapsedOfferText(table) ?? "This table was called off.");
  return (
    <Message text={news} final>
      {isOfferedAgain && <RematchButtons table={played} look="golden" />}
      <a class={isOfferedAgain ? "button" : "button primary"} href={links.table(gameId)}>
        Back to the result
      </a>
    </Message>
  );
}

function Damaged({ id }: { id: string }) {
  return (
    <Message text="This game is damaged, or needs a newer Wardroom. It waits for nobody." final>
      <Download table={{ id, game: "damaged" }} />
    </Message>
  );
}

function screenOf({ session, game }: Props) {
  const { status, over } = session.table;
  if (status === "cancelled") return <Cancelled table={session.table} />;
  if (status === "gathering") return <WaitingRoom session={session} game={game} />;
  if (!session.moment) return <InPlay session={session} game={game} />;
  return over ? game.play(session) : <LookBack session={session} game={game} />;
}

export function TablePage({ id, moment }: { id: string; moment?: string }) {
  const { connection, state: latest } = useTable(id);
  const { table, damaged, ...state } = latest;
  const [draft] = useState({ text: "", key: "" });
  useLayoutEffect(() => void (table && !table.over && noteHash(table)), [table]);
  const due = table?.online && table.your_move;
  useEffect(() => void (typeof due === "boolean" && refreshMe()), [due]);

  if (damaged) return <Damaged id={id} />;
  const game = table && games.get(table.game);
  const session: Session | null = table && {
    ...{ ...state, table, moment, draft },
    send: (order) => void connection.send(order),
    undo: () => void connection.undo(),
    sit: (seat) => void connection.sit(seat),
    command: (route, body, seat) => connection.command(route, body, seat),
  };
  return (
    <Sitting.Provider value={session}>
      <ShownGame.Provider value={table?.game}>
        {session && game ? screenOf({ session, game }) : <Message text={state.refusal} />}
      </ShownGame.Provider>
      {state.offline && (
        <p class="offline" role="alert">
          <strong>Offline.</strong>{" "}
          {state.busy
            ? "Keep this page open, and your order is sent when the server is back."
            : "Your game is saved, and goes on when the server is back."}
        </p>
      )}
    </Sitting.Provider>
  );
}
