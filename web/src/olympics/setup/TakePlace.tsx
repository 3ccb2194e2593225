import { type Hint, HintButton, HintCard } from "../../table/coach/Hint";
import { Message } from "../../table/Message";
import { OrdersCard } from "../../table/OrdersCard";
import { Problem } from "../../ui/Problem";
import { useLoad } from "../../net/useLoad";
import { Board } from "../board/Board";
import { Advised } from "../coach/Advised";
import { COACH } from "../coach/voice";
import { Screen } from "../Screen";
import type { Catalog, RinkSession } from "../types";
import { focusOf, hasSeveral, hullOf, isContested, loadCatalog } from "../view";
import type { Start } from "./placing";
import { BY_DICE, usePlacing } from "./usePlacing";

interface Props {
  session: RinkSession;
  hint: Hint;
}

function Placing({ session, hint, catalog }: Props & { catalog: Catalog }) {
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
      pointing={hint.advice ? undefined : placing.pointing}
      below={placing.startHexes}
      above={hint.advice ? <Advised view={table} advice={hint.advice} /> : placing.pieces}
    />
  );
  const orders = (
    <>
      <HintCard hint={hint} voice={COACH} />
      <OrdersCard busy={busy} disabled={offline}>
        {placing.controls(place, busy)}
        <Problem text={session.refusal} />
      </OrdersCard>
    </>
  );
  const tools = <HintButton hint={hint} table={table} />;
  return <Screen view={table} log={table.log} {...{ tools, prompt, board, orders }} />;
}

/** The start of a table that was made with no hex for a ship. */
export function TakePlace(props: Props) {
  const { value: catalog, error } = useLoad(loadCatalog);
  return catalog ? <Placing {...props} catalog={catalog} /> : <Message text={error} />;
}
