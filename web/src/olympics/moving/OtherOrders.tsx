import { useKeys } from "../../ui/useKeys";
import { why } from "../../ui/Why";
import type { RinkTable } from "../types";
import { focusOf } from "../view";
import { DividedStop } from "./DividedStop";
import { GRAB, type Menu, menusOf } from "./menus";
import type { Offer } from "./offer";
import { OrderMenu } from "./OrderMenu";
import type { PlanOffer } from "./routes";

const RESIST = "resist";
const FREE_TURN =
  "A ship that lies still all turn may turn on the spot for nothing, on impulse 32.";

/** How to say no, for the questions that are about one thing. */
const DECLINES: Record<string, string> = {
  bump: "Leave it lying",
  reserve: "Save the batteries",
};

interface Props {
  table: RinkTable;
  offer: Offer;
  offers?: PlanOffer[];
  send(order: string): void;
}

/** The orders that deserve the eye now: a grab, or the answer to a pointed question. */
export function UrgentOrders({ table, offer, offers, send }: Props) {
  const giving = { offer, offers, turn: table.turn, send };
  const menus = menusOf(table.legal);
  const grab = menus.find(({ verb }) => verb === GRAB);
  const resist = menus.find(({ verb }) => verb === RESIST);
  const decline = DECLINES[table.question?.name ?? ""];
  useKeys({ g: grab && (() => send(GRAB)) });
  return (
    <>
      {grab && (
        <button class="golden" onClick={() => send(GRAB)} {...why(grab.about, grab.rule)}>
          {grab.name} <kbd>G</kbd>
        </button>
      )}
      {resist && <OrderMenu menu={resist} open {...giving} />}
      {decline && menus.map((menu) => <OrderMenu key={menu.verb} menu={menu} open {...giving} />)}
      {decline && <button onClick={() => send("pass")}>{menus.length ? decline : "Go on"}</button>}
    </>
  );
}

const isInSight = ({ verb }: Menu) => verb.endsWith("puck") || verb.startsWith("tac ");

/** Every other legal order. Most are folded away. `steer` lays a route. */
export function OtherOrders({
  table,
  offer,
  offers,
  send,
  steer,
}: Props & { steer(route: string): void }) {
  if (DECLINES[table.question?.name ?? ""]) return null;
  const menus = menusOf(table.legal).filter(({ verb }) => verb !== GRAB && verb !== RESIST);
  const own = table.own[focusOf(table).name];
  const canStop = menus.some(({ verb }) => verb.startsWith("decelerate"));
  const draw = ({ inSight }: { inSight: boolean }) =>
    menus
      .filter((menu) => isInSight(menu) === inSight)
      .map((menu) => (
        <OrderMenu
          key={`${menu.verb} ${table.decision}`}
          menu={menu}
          open={false}
          turn={table.turn}
          {...{ offer, offers, send }}
        />
      ));
  return (
    <>
      {draw({ inSight: true })}
      <details class="more">
        <summary>More orders</summary>
        <div class="stack">
          {table.legal.includes("pass") && (
            <button
              onClick={() => send("pass")}
              {...why("Do nothing now, and go on to your next choice.", "olympics/2.2")}
            >
              Wait
            </button>
          )}
          {draw({ inSight: false })}
          {canStop && own?.stop && <DividedStop key={table.decision} stop={own.stop} send={send} />}
          {own?.free_turn &&
            ["left", "right"].map((side) => (
              <button
                key={side}
                onClick={() => steer(`route coast, tac ${side}`)}
                {...why(FREE_TURN, "olympics/tacs")}
              >
                Wait, then turn {side} for free
              </button>
            ))}
        </div>
      </details>
    </>
  );
}
