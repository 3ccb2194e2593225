import { Message } from "../../shell/Message";
import { OrdersCard } from "../../shell/OrdersCard";
import { Problem } from "../../shell/Problem";
import { useLoad } from "../../shell/useLoad";
import { Board } from "../board/Board";
import { Screen } from "../Screen";
import type { Catalog, RinkSession } from "../types";
import { focusOf, loadCatalog } from "../view";
import type { Start } from "./placing";
import { usePlacing } from "./usePlacing";

function Placing({ session, catalog }: { session: RinkSession; catalog: Catalog }) {
  const { table, busy, offline } = session;
  const placing = usePlacing(catalog, focusOf(table).ship.type, table.units.puck.hex);
  const place = ({ hex, facing, puck }: Start) =>
    session.send(`place ${hex} ${facing} puck ${puck}`);
  const board = (
    <Board
      view={table}
      log={table.log}
      pointing={placing.pointing}
      below={placing.startHexes}
      above={placing.pieces}
    />
  );
  const orders = (
    <OrdersCard busy={busy} disabled={offline}>
      {placing.controls(place, busy)}
      <Problem text={session.refusal} />
    </OrdersCard>
  );
  return (
    <Screen view={table} log={table.log} prompt={placing.prompt} board={board} orders={orders} />
  );
}

/** The start of a table that was made with no hex for the ship. */
export function TakePlace({ session }: { session: RinkSession }) {
  const { value: catalog, error } = useLoad(loadCatalog);
  return catalog ? <Placing session={session} catalog={catalog} /> : <Message text={error} />;
}
