import { useState } from "preact/hooks";
import { HintButton, HintCard, useHint } from "../table/coach/Hint";
import { useWarmCoach } from "../table/coach/useAnswer";
import { Curtain } from "../table/Curtain";
import { Missed } from "../table/Missed";
import { useOnlyAnswer } from "../table/onlyAnswer";
import { OrdersCard } from "../table/OrdersCard";
import { Problem } from "../ui/Problem";
import { moverAt } from "../online/words";
import { nextAtScreen, sharesScreen } from "../table/seats";
import { useCommands } from "../table/typed/commands";
import { ADMIRAL, placesOf } from "./coach/voice";
import type { Choice } from "./hand/choice";
import { Hand } from "./hand/Hand";
import { MoveChart } from "./hand/MoveChart";
import { type Desk, type Step, stepAt } from "./hand/steps";
import { useArrows } from "./hand/useArrows";
import { CardCount } from "./panels/CardCount";
import { type Moment, usePlayback } from "./playback";
import { Finished } from "./Review";
import { Screen } from "./Screen";
import type { SeaSession, SeaTable } from "./types";

/** The choice being made, which is dropped when its decision passes. */
function useChoice({ seat, decision }: SeaTable): Pick<Desk, "choice" | "choose"> {
  const moment = `${seat} ${decision}`;
  const [held, hold] = useState({ moment, choice: {} as Choice });
  return {
    choice: held.moment === moment ? held.choice : {},
    choose: (choice) => hold({ moment, choice }),
  };
}

/** The prompt of someone who has nothing to decide: whose move it is, and the latest news. */
function watching(
  table: SeaSession["table"],
  { view, log, told }: Moment,
  due = view.player,
): Step {
  const news =
    told ?? log.findLast(({ kind }) => !["turn", "draw", "first-discards"].includes(kind));
  const who = moverAt(table, due);
  const title = due === view.player ? `${who}'s turn` : `${who} may answer`;
  return { title, text: news?.text ?? "", actions: [] };
}

export function Play({ session }: { session: SeaSession }) {
  const { table, busy, offline } = session;
  const { shown, playing, skip } = usePlayback(table, session.earlier);
  const due = table.question !== null && !playing && !busy && !offline;
  const unasked = useOnlyAnswer(session, due);
  const ready = due && !unasked;
  const desk: Desk = { table, ...useChoice(table), send: (order) => ready && session.send(order) };
  // At a shared screen nobody's squadron changes place, so that all can follow the shots.
  const near = (sharesScreen(table) ? table.my_seats[0] : table.seat) ?? table.seats[0] ?? "";
  const hint = useHint(session, ready);
  useWarmCoach(table.game);
  useArrows(ready);
  useCommands({ skip: playing ? skip : undefined });
  if (table.over && !playing) return <Finished session={session} near={near} />;

  const passing = playing || unasked || !table.question;
  const step = passing
    ? watching(table, shown, playing || unasked ? undefined : table.waiting[0])
    : stepAt(desk);
  const asking = table.question !== null || nextAtScreen(table) !== undefined;
  const orders = (
    <OrdersCard busy={playing || unasked || busy || !asking} disabled={offline}>
      {step.actions.map(({ label, look, take }) => (
        <button key={label} class={look} disabled={!take} onClick={take}>
          {label}
        </button>
      ))}
    </OrdersCard>
  );
  return (
    <Screen
      view={shown.view}
      log={shown.log}
      onSkip={playing ? skip : undefined}
      near={near}
      bots={table.bots}
      offers={ready ? step.offers : undefined}
      prompt={{ ...step, passing }}
      orders={orders}
      tools={
        <>
          <CardCount view={table} />
          <HintButton hint={hint} table={table} />
        </>
      }
      chart={step.forecast && <MoveChart table={table} forecast={step.forecast} />}
      hint={<HintCard hint={hint} voice={ADMIRAL} />}
    >
      <Missed session={session} told={shown.log} skip={playing ? skip : undefined} />
      <Problem text={session.refusal} />
      {table.seat ? (
        <Hand desk={desk} ready={ready} advised={placesOf(table.hand, hint.advice?.cards)} />
      ) : (
        <Curtain session={session} secrets="hand" />
      )}
    </Screen>
  );
}
