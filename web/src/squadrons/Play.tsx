import { useState } from "preact/hooks";
import { Curtain } from "../shell/Curtain";
import { OrdersCard } from "../shell/OrdersCard";
import { Problem } from "../shell/Problem";
import { nextAtScreen, sharesScreen } from "../shell/seats";
import type { Choice } from "./hand/choice";
import { Hand } from "./hand/Hand";
import { type Desk, type Step, stepAt } from "./hand/steps";
import { usePlayback } from "./playback";
import { Finished } from "./Review";
import { Screen } from "./Screen";
import type { SeaSession, SeaTable } from "./types";
import { publicLog } from "./view";

/** The choice being made, which is dropped when its decision passes. */
function useChoice({ seat, decision }: SeaTable): Pick<Desk, "choice" | "choose"> {
  const moment = `${seat} ${decision}`;
  const [held, hold] = useState({ moment, choice: {} as Choice });
  return {
    choice: held.moment === moment ? held.choice : {},
    choose: (choice) => hold({ moment, choice }),
  };
}

function waiting(table: SeaTable): Step {
  const [seat] = table.waiting;
  const news = publicLog(table.log).findLast(({ kind }) => !["turn", "draw"].includes(kind));
  const title = seat === table.player ? `${seat}'s turn` : `${seat} may answer`;
  return { title, text: news?.text ?? "", actions: [] };
}

export function Play({ session }: { session: SeaSession }) {
  const { table, busy, offline } = session;
  const { shown, playing, told, skip } = usePlayback(table);
  const ready = table.question !== null && !playing && !busy && !offline;
  const desk: Desk = { table, ...useChoice(table), send: (order) => ready && session.send(order) };
  // At a shared screen nobody's squadron changes place, so that all can follow the shots.
  const near = (sharesScreen(table) ? table.my_seats[0] : table.seat) ?? table.seats[0] ?? "";
  if (table.over && !playing) return <Finished session={session} near={near} />;

  const watching: Step = {
    title: `${shown.player}'s turn`,
    text: told?.text ?? "",
    actions: [{ label: "Skip", take: skip }],
  };
  const step = playing ? watching : table.question ? stepAt(desk) : waiting(table);
  const asking = table.question !== null || nextAtScreen(table) !== undefined;
  const orders = (
    <OrdersCard busy={playing || busy || !asking} disabled={offline}>
      {step.actions.map(({ label, look, take }) => (
        <button key={label} class={look} disabled={!take} onClick={take}>
          {label}
        </button>
      ))}
    </OrdersCard>
  );
  return (
    <Screen
      view={shown}
      log={publicLog(shown.log)}
      near={near}
      bots={table.bots}
      offers={ready ? step.offers : undefined}
      prompt={step}
      orders={orders}
    >
      <Problem text={session.refusal} />
      {table.seat ? (
        <Hand desk={desk} ready={ready} />
      ) : (
        <Curtain session={session} secrets="hand" />
      )}
    </Screen>
  );
}
