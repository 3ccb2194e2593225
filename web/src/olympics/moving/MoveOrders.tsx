import { Problem } from "../../shell/Problem";
import { useKeys } from "../../shell/useKeys";
import type { RinkTable } from "../types";
import { focusOf } from "../view";
import { LastLeg } from "./LastLeg";
import { type Offer, previewing } from "./offer";
import { OtherOrders, UrgentOrders } from "./OtherOrders";
import { RouteFacts } from "./RouteFacts";
import { planFor } from "./routes";
import { Steps } from "./Steps";
import type { Plot } from "./usePlot";

interface Props {
  table: RinkTable;
  plot: Plot;
  offer: Offer;
  go(): void;
  send(order: string): void;
}

export function MoveOrders({ table, plot, offer, go, send }: Props) {
  const { route, coast, odds } = plot;
  const { events } = table.rink;
  const end = route.at(-1);
  const onward = coast?.slice(route.length) ?? [];
  const canMove = table.own[focusOf(table).name]?.moves_left !== 0;
  const finish = () => send(planFor(route, true));
  useKeys({ enter: end && go, backspace: plot.back, escape: plot.clear, c: finish });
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
            <button class="primary wide" onClick={go}>
              Go <kbd>Enter</kbd>
            </button>
            <button onClick={plot.back}>
              Step back <kbd>⌫</kbd>
            </button>
          </div>
          <RouteFacts route={route} odds={odds} events={events} />
          <LastLeg plot={plot} offer={offer} />
        </>
      ) : (
        <>
          <h2>Orders</h2>
          <UrgentOrders table={table} offer={offer} send={send} />
        </>
      )}
      {(!end || plot.maps.safe?.moves_left !== 0) && (
        <>
          <div class="coast">
            <button onClick={finish} {...previewing(offer, { safe: coast })}>
              {end ? "Go, then coast to the turn's end" : "Coast to the end of the turn"}{" "}
              <kbd>C</kbd>
            </button>
            <RouteFacts route={onward} odds={odds} events={events} />
          </div>
          {canMove && <Steps plot={plot} events={events} offer={offer} send={send} />}
        </>
      )}
      {!end && <OtherOrders table={table} offer={offer} send={send} />}
      <Problem text={plot.error} />
    </>
  );
}
