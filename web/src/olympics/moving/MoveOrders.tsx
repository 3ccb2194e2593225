import type { ComponentChildren } from "preact";
import { Problem } from "../../ui/Problem";
import { useKeys } from "../../ui/useKeys";
import type { RinkTable } from "../types";
import { focusOf } from "../view";
import { CarryOn } from "./CarryOn";
import { LastLeg } from "./LastLeg";
import { type Offer, previewing } from "./offer";
import { OtherOrders, UrgentOrders } from "./OtherOrders";
import { RouteFacts } from "./RouteFacts";
import { Steps } from "./Steps";
import type { WallWarning } from "./useWallWarning";
import type { Plot } from "./usePlot";
import type { Remainder } from "./useRemainder";

interface Props {
  table: RinkTable;
  plot: Plot;
  offer: Offer;
  wallWarning: WallWarning;
  remainder: Remainder;
  /** What can be done to other units. */
  children: ComponentChildren;
  go(): void;
  /** Sends the plotted route, and then coasts to the end of the turn. */
  finish(): void;
  send(order: string): void;
}

export function MoveOrders(props: Props) {
  const { table, plot, offer, wallWarning, remainder, children, go, finish, send } = props;
  const { route, coast } = plot;
  const end = route.at(-1);
  const canMove = table.own[focusOf(table).name]?.moves_left !== 0;
  const warned = wallWarning.warning?.control;
  const escape = warned ? wallWarning.cancel : plot.clear;
  // For a launched craft with no route, Enter alone coasts to the end of the turn.
  const drifts = !!focusOf(table).ship.mother && !end && !remainder.steps.length;
  useKeys({
    enter: end ? go : drifts ? finish : undefined,
    backspace: plot.back,
    escape,
    c: finish,
  });
  const coasting = end ? "Go, then coast to the turn's end" : "Coast to the end of the turn";
  const coastControl = (
    <div class="coast">
      <button
        class={warned === "coast" ? "warned" : drifts ? "primary" : ""}
        onClick={finish}
        {...previewing(offer, { safe: coast })}
      >
        {warned === "coast"
          ? "Coast into the wall anyway"
          : drifts
            ? "Coast straight on"
            : coasting}{" "}
        <kbd>{drifts ? "Enter" : "C"}</kbd>
      </button>
      <RouteFacts facts={plot.factsOf(coast, route.length)} />
    </div>
  );
  return (
    <>
      {end ? (
        <>
          <div class="split">
            <h2>Your route</h2>
            <span>
              to {end.hex}, on impulse <b>{end.impulse}</b>
            </span>
          </div>
          <div class="row">
            <button class={warned === "go" ? "primary wide warned" : "primary wide"} onClick={go}>
              {warned === "go" ? "Go anyway" : "Go"} <kbd>Enter</kbd>
            </button>
            <button onClick={plot.back}>
              Step back <kbd>⌫</kbd>
            </button>
          </div>
          <RouteFacts facts={plot.factsOf(route)} />
          <LastLeg plot={plot} offer={offer} />
        </>
      ) : (
        <>
          {remainder.steps.length ? (
            <CarryOn remainder={remainder} plot={plot} />
          ) : drifts ? (
            coastControl
          ) : (
            <h2>Orders</h2>
          )}
          <UrgentOrders table={table} offer={offer} send={send} />
        </>
      )}
      {children}
      {(!end || plot.maps.safe?.moves_left !== 0) && (
        <>
          {!drifts && coastControl}
          {canMove && <Steps table={table} plot={plot} offer={offer} wallWarning={wallWarning} />}
        </>
      )}
      {!end && <OtherOrders table={table} offer={offer} send={send} steer={remainder.steer} />}
      <Problem text={plot.error} />
    </>
  );
}
