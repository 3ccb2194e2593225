import { HintButton, HintCard, useHint } from "../table/coach/Hint";
import { Thinking } from "../table/coach/Thinking";
import { useWarmCoach } from "../table/coach/useAnswer";
import { Curtain } from "../table/Curtain";
import { Missed } from "../table/Missed";
import { useOnlyAnswer } from "../table/onlyAnswer";
import { OrdersCard } from "../table/OrdersCard";
import { useBackToBoard } from "../table/Stage";
import { Problem } from "../ui/Problem";
import { useCommands } from "../table/typed/commands";
import { Undo } from "../table/Undo";
import type { Pointing } from "../ui/Viewport";
import { Board } from "./board/Board";
import { drawnToRings, Rings } from "./board/Rings";
import { Advised } from "./coach/Advised";
import { COACH } from "./coach/voice";
import { Auction } from "./contact/Auction";
import { EnergyOrders } from "./energy/EnergyOrders";
import { useEnergy } from "./energy/useEnergy";
import { UrgentOrders } from "./moving/OtherOrders";
import { useMoving } from "./moving/useMoving";
import { newsIn, useRecent } from "./news";
import { Earners } from "./panels/Events";
import { Helm } from "./panels/Helm";
import { News } from "./panels/News";
import { Reasons } from "./panels/Reasons";
import { UnderWay } from "./panels/UnderWay";
import { usePlayback } from "./playback";
import { promptFor, waitingPrompt, wallPrompt } from "./prompts";
import { Finished } from "./Review";
import { Screen } from "./Screen";
import { TakePlace } from "./setup/TakePlace";
import { StandingOrders } from "./standing/StandingOrders";
import type { RinkSession } from "./types";
import {
  decisionOf,
  GAME,
  isContested,
  hasContact,
  isSteering,
  waitsForBots,
  withTitles,
} from "./view";

export function Play({ session }: { session: RinkSession }) {
  const { shown: table, playing, skip } = usePlayback(session.table, session.earlier);
  const recent = useRecent(session.table);
  const ready = !playing && !session.busy && !session.offline;
  const send = (order: string) => ready && session.send(order);
  // During playback the table on screen still has the question just answered. Its controls are
  // hidden, except in a solo game past placement, where they stay in place, disabled.
  const answered = playing && (isContested(table) || table.question?.name === "place");
  const unasked = useOnlyAnswer(session, ready);
  const question = answered || unasked ? null : table.question;
  const steering = question !== null && isSteering(table);
  const choosingSpeed = question?.name === "energy";
  const energy = useEnergy(table, ready && choosingSpeed);
  const moving = useMoving(table, { steering: ready && steering, energy: energy.order }, send);
  const key = decisionOf(table);
  const hint = useHint(session, ready && question !== null);
  const playsCoach = Object.values(table.bots).some((bot) => bot.startsWith("coach"));
  const coach = useWarmCoach(GAME, playsCoach ? table : undefined);
  useCommands({ ...moving.commands, skip: playing ? skip : undefined });
  useBackToBoard(decisionOf(session.table));
  if (table.over) return <Finished session={session} />;
  if (question?.name === "place") return <TakePlace key={key} session={session} hint={hint} />;

  const news = newsIn(playing || !question ? [] : recent, table);
  const underWay = !question && (playing || unasked || waitsForBots(table));
  const orders = (
    <>
      <Missed session={session} told={table.log} skip={playing ? skip : undefined} />
      <News entries={news.mishaps} tone="risk" />
      {question && <Reasons view={table} />}
      {underWay && <UnderWay table={table} skip={playing ? skip : undefined} />}
      {underWay && coach.starting && (
        <section class="card">
          <Thinking answer={coach} doing="The coach is starting" />
        </section>
      )}
      <Problem text={coach.failure && `${coach.failure} When it fails, its ship gives no order.`} />
      <HintCard
        hint={hint}
        voice={{ ...COACH, deed: (advice) => withTitles(table, COACH.deed(advice)) }}
      />
      {question && (
        <OrdersCard busy={!ready || moving.waiting} disabled={playing || session.offline}>
          <Helm view={table} />
          {steering && moving.orders}
          {choosingSpeed && (
            <EnergyOrders key={question.unit} table={table} energy={energy} send={send}>
              {moving.sketch}
            </EnergyOrders>
          )}
          {question?.name === "auction" && <Auction key={key} table={table} send={send} />}
          {question?.name === "bump" && !steering && (
            <UrgentOrders table={table} offer={moving.offer} send={send} />
          )}
          <Problem text={session.refusal} />
        </OrdersCard>
      )}
      {!playing && <Curtain session={session} secrets="ship" />}
      {hasContact(table) && <StandingOrders session={session} />}
      <News entries={news.points} tone="good" />
      <News entries={news.clashes} />
    </>
  );
  // The mouse is still followed, so that a hex on which it rests is previewed once the ships have stopped.
  const skipping: Pointing = {
    onPoint: (at, by) => by === "mouse" && moving.pointing.onPoint(at, by),
    onPick: skip,
  };
  const plotting = drawnToRings(moving.pointing, table.lesson?.marks);
  const pointing = playing ? skipping : steering || choosingSpeed ? plotting : undefined;
  const board = (
    <Board
      view={table}
      log={table.log}
      pointing={pointing}
      tip={moving.tip}
      below={!hint.advice && moving.shade}
      above={moving.sight}
    >
      <Rings hexes={table.lesson?.marks} />
      {question && moving.layer}
      <Advised view={table} advice={hint.advice} />
    </Board>
  );
  const counting = moving.plot.stops.length > 0 && !moving.plot.plan;
  const prompt =
    playing || !question
      ? {
          ...waitingPrompt(session.table, { playing: playing || unasked }),
          passing: playing || underWay,
        }
      : moving.warning
        ? wallPrompt(moving.warning.harm)
        : { ...promptFor(table, moving, news), passing: counting };
  return (
    <Earners.Provider value={moving.earners}>
      <Screen
        view={table}
        log={table.log}
        plottedTo={moving.plot.route.at(-1)?.impulse}
        inspected={moving.picked}
        tools={
          <>
            <HintButton hint={hint} table={table} />
            <Undo session={session} />
          </>
        }
        prompt={prompt}
        board={board}
        orders={orders}
      />
    </Earners.Provider>
  );
}
