/** A second try at a decision from a review looks like a lesson: a card with its goal, then a verdict. */
import { useEffect, useMemo, useRef } from "preact/hooks";
import type { Recheck } from "../net/schema";
import type { Table } from "../net/types";
import { useTask } from "../net/useTask";
import { isTried, noteFound, type Retry, retryAt } from "../table/coach/retry";
import { returnToReview, startRetry } from "../table/coach/retry";
import { Thinking } from "../table/coach/Thinking";
import { useAnswer } from "../table/coach/useAnswer";
import { useSitting } from "../table/session";
import { useSaying, useTelling } from "../table/typed/commands";
import { Problem } from "../ui/Problem";
import { count, percent } from "../ui/words";

const WAY_ON = "“Show me” has the better play.";

function goalOf({ par, turn }: Retry): string {
  if (par) return `Earn ${count(par, "more point")} by the end of turn ${turn}`;
  return turn ? `Find a better line to the end of turn ${turn}` : "Find a better order";
}

function Again({ retry, label, look = "" }: { retry: Retry; label: string; look?: string }) {
  const { run, sending, error } = useTask();
  return (
    <>
      <button
        class={`button ${look}`}
        disabled={sending}
        onClick={() => run(() => startRetry(retry))}
      >
        {label}
      </button>
      <Problem text={error} />
    </>
  );
}

function RetryCard({ retry, settled }: { retry: Retry; settled: boolean }) {
  return (
    <section class="card lesson" aria-label="Another try" data-settled={settled}>
      <header>
        <h2>Another try</h2>
        <small>{retry.when}</small>
      </header>
      <p class="intro">{retry.missed}</p>
      {!settled && (
        <>
          <ol class="goal" aria-label="Goal">
            <li aria-current="step">{goalOf(retry)}</li>
          </ol>
          <div class="row">
            <Again retry={retry} label="Restart" />
            <button onClick={() => returnToReview(retry)}>Show me</button>
          </div>
        </>
      )}
    </section>
  );
}

function Afterwards({ retry, found }: { retry: Retry; found: boolean }) {
  const buttons = useRef<HTMLElement>(null);
  useEffect(() => buttons.current?.querySelector("button")?.focus(), []);
  const back = (
    <button
      class={found ? "button golden" : "button"}
      onClick={() => returnToReview({ table: retry.table, seat: retry.seat })}
    >
      Back to the review
    </button>
  );
  return (
    <nav class="card lesson-ending" aria-label="After the try" data-won={found} ref={buttons}>
      {found ? back : <Again retry={retry} label="Try again" look="golden" />}
      <button class="button" onClick={() => returnToReview(retry)}>
        Show me
      </button>
      {!found && back}
    </nav>
  );
}

/** Undefined while the adviser has yet to judge. */
function verdictOf(retry: Retry, table: Table, recheck?: Recheck) {
  const { par, adviser, seat, score } = retry;
  if (par) {
    const earned = (table.scores[seat] ?? 0) - score;
    const text = `You earned ${count(earned, "point")}, and the ${adviser}'s line earns ${par}.`;
    return earned >= par ? { found: true, text } : { found: false, text: `${text} ${WAY_ON}` };
  }
  if (!recheck) return undefined;
  if (!recheck.loss) return { found: true, text: `The ${adviser} sees nothing clearly better.` };
  const lost = retry.byChance
    ? `${percent(recheck.loss)} in the chance to win`
    : `${recheck.loss.toFixed(1)} in expected score`;
  return { found: false, text: `This try is behind the ${adviser}'s play by ${lost}. ${WAY_ON}` };
}

/** What a second try adds to a game's screen, once that has played out `told` entries of the log. */
export function useRetryParts(told: number) {
  const session = useSitting();
  const table = session?.moment ? undefined : session?.table;
  const id = table?.id;
  const retry = useMemo(() => (id ? retryAt(id) : undefined), [id]);
  const tried = table && retry && isTried(retry, table);
  const answer = useAnswer<Recheck>(
    tried && !retry.par
      ? { table: table.id, seat: retry.seat, route: "recheck", body: { moment: retry.moment } }
      : null,
  );
  const settled = Boolean(tried && (table.over || told >= table.log.length));
  const verdict = tried ? verdictOf(retry, table, answer.result) : undefined;
  const found = verdict?.found ?? false;
  useEffect(() => void (retry && found && noteFound(retry)), [retry, found]);
  const task = retry && `Another try. ${retry.missed} Goal: ${goalOf(retry)}.`;
  useSaying(task);
  useTelling("goal", task, "`goal` repeats what this try is for.");

  if (!retry) return {};
  const card = <RetryCard retry={retry} settled={settled} />;
  if (!settled) return { card };
  if (!verdict && !answer.ended) {
    const doing = `The ${retry.adviser} is looking at your try…`;
    const orders = (
      <section class="card">
        <Thinking answer={answer} doing={doing} />
      </section>
    );
    return { card, prompt: { title: "One moment", text: doing, passing: true }, orders };
  }
  const title = !verdict ? "No verdict" : found ? "Found it!" : "Not yet";
  const text = verdict?.text ?? answer.detail ?? "";
  const orders = <Afterwards retry={retry} found={found} />;
  return { card, prompt: { title, text, aloud: text }, orders };
}
