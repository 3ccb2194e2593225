import type { ComponentChildren } from "preact";
import { useLessonParts } from "../lessons/useLessonParts";
import { Log } from "../table/Log";
import { Chat } from "../online/Chat";
import { type Asking, Prompt } from "../table/Prompt";
import { TopBar } from "../table/TopBar";
import { why } from "../ui/Why";
import { Guide } from "./panels/Guide";
import { Standings } from "./panels/Standings";
import { Story } from "./panels/Story";
import { Sea } from "./sea/Sea";
import type { Offer } from "./sea/WarshipCard";
import type { Entry, View } from "./types";
import { TITLE } from "./view";

interface Props {
  view: View;
  log: Entry[];
  near: string;
  bots?: Record<string, string>;
  offers?: Map<string, Offer>;
  /** Given while shots are playing out. */
  onSkip?(): void;
  prompt: Asking;
  /** The buttons beside the prompt. */
  orders?: ComponentChildren;
  tools?: ComponentChildren;
  /** What lies above the prompt while a move is being chosen. */
  chart?: ComponentChildren;
  hint?: ComponentChildren;
  /** The review, which takes the place of the guide. */
  study?: ComponentChildren;
  /** What lies below it: a hand, the curtain or the result. */
  children: ComponentChildren;
}

/** What a game in play and a replay both show. */
export function Screen(props: Props) {
  const { view, log, near, bots, offers, onSkip, tools, hint, study, children } = props;
  // The log here leaves out secret entries, so its length is no count of what has played out.
  const told = onSkip ? (log.at(-1)?.id ?? 0) + 1 : Infinity;
  const { card, prompt = props.prompt, orders = props.orders } = useLessonParts(told);
  const deck = `The game ends with the round in which the deck runs out. The discard pile holds ${view.discards}.`;
  return (
    <div class="battle">
      <TopBar title={TITLE} tools={tools}>
        <div class="tally" role="timer">
          <span>
            Turn <b>{view.turn}</b>
          </span>
          {view.deck !== null && (
            <span {...why(deck, "squadrons/2.8")}>
              Deck <b>{view.deck}</b>
            </span>
          )}
        </div>
      </TopBar>
      <main>
        {card}
        <div class="table-top">
          <Sea view={view} log={log} near={near} offers={offers} onSkip={onSkip} />
          <div class="dock">
            {props.chart}
            {hint}
            <div class="helm">
              <Prompt {...prompt} />
              {orders}
            </div>
            {children}
          </div>
        </div>
        <aside>
          {study}
          <Standings view={view} bots={bots} />
          {view.battle && (
            <section class="card" aria-label="The battle">
              <h2>
                {view.battle.title}, {view.battle.year}
              </h2>
              <Story battle={view.battle} />
            </section>
          )}
          <Chat />
          <Log<Entry> entries={log} when={(entry) => String(entry.turn)} />
          {!study && <Guide options={view.options} drawing={view.drawing_rule} />}
        </aside>
      </main>
    </div>
  );
}
