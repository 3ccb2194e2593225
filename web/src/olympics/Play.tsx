import { OrdersCard } from "../shell/OrdersCard";
import { Problem } from "../shell/Problem";
import { Undo } from "../shell/Undo";
import { Board } from "./board/Board";
import { Callout, shoutFor } from "./board/Callout";
import { EnergyOrders } from "./energy/EnergyOrders";
import { useMoving } from "./moving/useMoving";
import { newsIn, useRecent } from "./news";
import { News } from "./panels/News";
import { usePlayback } from "./playback";
import { promptFor, wallPrompt, WATCHING } from "./prompts";
import { Finished } from "./Review";
import { Screen } from "./Screen";
import { TakePlace } from "./setup/TakePlace";
import type { RinkSession } from "./types";

export function Play({ session }: { session: RinkSession }) {
  const { shown: table, playing, skip } = usePlayback(session.table);
  const recent = useRecent(session.table).filter((entry) => entry.id < table.log.length);
  const ready = !playing && !session.busy && !session.offline;
  const send = (order: string) => ready && session.send(order);
  const { question } = table;
  const steering = question !== null && !["energy", "place"].includes(question.name);
  const moving = useMoving(table, ready && steering, send);
  if (table.over) return <Finished session={session} />;
  if (question?.name === "place") return <TakePlace key={table.decision} session={session} />;

  const news = newsIn(playing ? [] : recent);
  const orders = (
    <>
      <News entries={news.mishaps} />
      {question && (
        <OrdersCard busy={!ready || moving.waiting} disabled={playing || session.offline}>
          {steering && moving.orders}
          {question.name === "energy" && (
            <EnergyOrders key={table.decision} table={table} active={ready} send={send} />
          )}
          <Problem text={session.refusal} />
        </OrdersCard>
      )}
      <News entries={news.points} good />
    </>
  );
  const callouts = recent
    .filter((entry) => shoutFor(entry, table))
    .map((entry) => <Callout key={entry.id} entry={entry} view={table} />);
  const skipping = { onPoint: () => undefined, onPick: skip };
  const pointing = playing ? skipping : steering ? moving.pointing : undefined;
  const board = (
    <Board
      view={table}
      log={table.log}
      pointing={pointing}
      tip={moving.tip}
      below={moving.shade}
      above={callouts}
    >
      {steering && moving.layer}
    </Board>
  );
  const prompt = playing
    ? WATCHING
    : moving.warning
      ? wallPrompt(moving.warning.damage)
      : promptFor(table, moving.plot, news.spoiled);
  return (
    <Screen
      view={table}
      log={table.log}
      plottedTo={moving.plot.route.at(-1)?.impulse}
      tools={<Undo session={session} />}
      prompt={prompt}
      board={board}
      orders={orders}
    />
  );
}
