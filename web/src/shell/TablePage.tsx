import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { games } from "../games";
import { Connection, UNCONNECTED } from "./connection";
import { Message } from "./Message";
import { watchTable } from "./stream";

export function TablePage({ id }: { id: string }) {
  const [{ table, ...state }, setState] = useState(UNCONNECTED);
  const connection = useMemo(() => new Connection(id, setState), [id]);
  const worthWatching = table !== null || state.offline;
  useLayoutEffect(() => void connection.refresh(), [connection]);
  useLayoutEffect(() => {
    if (!worthWatching) return;
    return watchTable(id, {
      changed: () => void connection.refresh(),
      lost: () => connection.lost(),
    });
  }, [id, connection, worthWatching]);

  const game = table && games.get(table.game);
  const send = (order: string) => void connection.send(order);
  const undo = () => void connection.undo();
  const sit = (seat: string | null) => void connection.sit(seat);
  return (
    <>
      {game ? game.play({ ...state, table, send, undo, sit }) : <Message text={state.refusal} />}
      {state.offline && (
        <p class="offline" role="alert">
          <strong>Offline.</strong> Your game is saved, and goes on when the server is back.
        </p>
      )}
    </>
  );
}
