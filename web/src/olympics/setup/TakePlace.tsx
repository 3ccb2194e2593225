import { Message } from "../../shell/Message";
import { OrdersCard } from "../../shell/OrdersCard";
import { Problem } from "../../shell/Problem";
import { useLoad } from "../../shell/useLoad";
import { Board } from "../board/Board";
import { Screen } from "../Screen";
import type { Catalog, RinkSession } from "../types";
import { focusOf, hasSeveral, hullOf, isContested, loadCatalog } from "../view";
import type { Start } from "./placing";
import { BY_DICE, usePlacing } from "./usePlacing";

function Placing({ session, catalog }: { session: RinkSession; catalog: Catalog }) {
  const { table, busy, offline } = session;
  const { name, ship } = focusOf(table);
  const [, hex = "", facing = ""] = table.question?.default.split(" ") ?? [];
  const allowed = new Set(table.legal.flatMap((order) => order.split(" ")[1] ?? []));
  const offered = { ...catalog, start: { hex, facing, puck: hex }, start_hexes: [...allowed] };
  const settled = table.units.puck.hex ?? (isContested(table) ? BY_DICE : null);
  const placing = usePlacing(offered, hullOf(table, ship), settled);
  const place = ({ hex, facing, puck }: Start) =>
    session.send(`place ${hex} ${facing}${settled === BY_DICE ? "" : ` puck ${puck}`}`);
  const { title, text } = placing.prompt;
  const prompt = { title: hasSeveral(table) ? `${name}: ${title}` : title, text };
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
  return <Screen view={table} log={table.log} prompt={prompt} board={board} orders={orders} />;
}

/** The start of a table that was made with no hex for a ship. */
export function TakePlace({ session }: { session: RinkSession }) {
  const { value: catalog, error } = useLoad(loadCatalog);
  return catalog ? <Placing session={session} catalog={catalog} /> : <Message text={error} />;
}
