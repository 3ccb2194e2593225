import type { ComponentChildren } from "preact";
import { Problem } from "../../ui/Problem";
import { useKeys } from "../../ui/useKeys";
import { why } from "../../ui/Why";
import { focusOf } from "../view";
import { CarryOn } from "./CarryOn";
import { Earn } from "./Earn";
import { previewing } from "./offer";
import { OtherOrders, UrgentOrders } from "./OtherOrders";
import { type EditorProps, PlanEditor } from "./PlanEditor";
import { Steps } from "./Steps";
import type { Remainder } from "./useRemainder";

interface Props extends EditorProps {
  remainder: Remainder;
  /** What can be done to other units. */
  children: ComponentChildren;
  go(): void;
  /** Sends the plotted route, and then coasts to the end of the turn. */
  finish(): void;
  send(order: string): void;
}

/** What coasting would run into is one hover away, and is put to the player before it is done. */
function Coast({ plot, offer, wallWarning, finish, isChief }: Props & { isChief: boolean }) {
  const isWarned = wallWarning.warning?.control === "coast";
  const facts = plot.factsOf(plot.coast, plot.route.length).map(({ text }) => ` ${text}.`);
  const usual = plot.stops.length
    ? "Go, then coast to the turn's end"
    : "Coast to the end of the turn";
  return (
    <button
      class={isWarned ? "warned" : isChief ? "primary" : ""}
      onClick={finish}
      {...previewing(offer, { ways: plot.coast ? [{ look: "safe", route: plot.coast }] : [] })}
      {...why(`Go straight on.${facts.join("")}`, "olympics/routes")}
    >
      {isWarned ? "Coast into the wall anyway" : isChief ? "Coast straight on" : usual}{" "}
      <kbd>{isChief ? "Enter" : "C"}</kbd>
    </button>
  );
}

/** With a plan: setting off, and changing it. */
function Planned(props: Props) {
  const { table, plot, wallWarning, children, go } = props;
  const end = plot.route.at(-1);
  const isWarned = wallWarning.warning?.control === "go";
  const canMove = plot.shown?.moves_left !== 0;
  useKeys({ enter: go });
  return (
    <>
      <div class="split">
        <h2>Your route</h2>
        {end && (
          <span>
            to {end.hex}, on impulse <b>{end.impulse}</b>
          </span>
        )}
      </div>
      <div class="row">
        <button
          class={isWarned ? "primary wide warned" : "primary wide"}
          disabled={plot.plan?.order === null}
          onClick={go}
        >
          {isWarned ? "Go anyway" : "Go"} <kbd>Enter</kbd>
        </button>
        <button onClick={plot.back}>
          Step back <kbd>⌫</kbd>
        </button>
      </div>
      {canMove && <Earn table={table} plot={plot} />}
      <PlanEditor {...props} />
      {children}
      {canMove && <Coast {...props} isChief={false} />}
    </>
  );
}

/** With no plan, each order is given at once. */
function Unplanned(props: Props) {
  const { table, plot, offer, wallWarning, remainder, children, finish, send } = props;
  const { name, ship } = focusOf(table);
  const canMove = table.own[name]?.moves_left !== 0;
  // For a launched craft with no route, Enter alone coasts to the end of the turn.
  const drifts = !!ship.mother && !remainder.steps.length;
  useKeys({ enter: drifts ? finish : undefined });
  const orders = { table, offer, send, offers: plot.plan?.start.offers };
  return (
    <>
      {remainder.steps.length ? (
        <CarryOn view={table} remainder={remainder} plot={plot} />
      ) : drifts ? (
        <Coast {...props} isChief />
      ) : (
        <h2>Orders</h2>
      )}
      <UrgentOrders {...orders} />
      {children}
      {!drifts && <Coast {...props} isChief={false} />}
      {canMove && <Steps {...{ table, plot, offer, wallWarning }} />}
      {canMove && <Earn table={table} plot={plot} />}
      <OtherOrders {...orders} steer={remainder.steer} />
      <Problem text={plot.error} />
    </>
  );
}

export function MoveOrders(props: Props) {
  const { plot, wallWarning, finish } = props;
  useKeys({ c: finish, escape: wallWarning.warning ? wallWarning.cancel : undefined });
  return plot.stops.length ? <Planned {...props} /> : <Unplanned {...props} />;
}
