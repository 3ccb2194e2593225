import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { tablePath } from "../net/api";
import { watch } from "../net/stream";
import { Connection, UNCONNECTED } from "../table/connection";

/** A connection to a table, and its state, which keeps up with the server. */
export function useTable(id: string) {
  const [state, setState] = useState(UNCONNECTED);
  const connection = useMemo(() => new Connection(id, setState), [id]);
  const found = state.table !== null;
  useLayoutEffect(() => {
    void connection.refresh();
    return () => connection.close();
  }, [connection]);
  useLayoutEffect(() => {
    if (found) return watch(`${tablePath(id)}/stream`, () => void connection.refresh());
  }, [id, connection, found]);
  return { connection, state };
}
