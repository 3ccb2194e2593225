import { api } from "../../net/api";
import { useTask } from "../../net/useTask";
import { Icon } from "../../ui/Icon";
import { Problem } from "../../ui/Problem";
import { go, links } from "../../ui/router";
import { isFound, type Retry, startRetry } from "./retry";
import type { Costly, Report, Voice } from "./types";

interface Props {
  report: Report;
  voice: Voice;
  table: string;
  chosen?: Costly;
  onChoose(moment: number | null): void;
}

/** Only a lone player is sure to have the coach's points in reach, since rivals may answer differently. */
function retryOf(costly: Costly, { report, voice, table }: Props): Retry {
  const { view, moment, missed, lines } = costly;
  const [seat, step] = [view.seat ?? "", report.steps[costly.step]];
  const gains = lines && view.seats.length === 1 && lines.advised.points > lines.taken.points;
  return {
    ...{ table, seat, moment, missed },
    adviser: voice.name,
    byChance: voice.most === 1,
    when: step ? voice.when(step) : "",
    turn: lines && Math.max(1, view.turn),
    score: view.scores[seat] ?? 0,
    par: gains ? lines.advised.points : undefined,
  };
}

/** The costliest decisions, each with what it missed and a way to try it again. */
export function Decisions(props: Props) {
  const { report, voice, table, chosen, onChoose } = props;
  const { run, sending, error } = useTask();
  const playOn = ({ moment, view }: Costly) =>
    run(async () => go(links.table(await api.branch(table, moment, view.seat))));
  if (!report.costly.length)
    return <p class="note good">The {voice.name} found no decision that clearly cost you.</p>;
  const decision = (costly: Costly, rank: number) => {
    const retry = retryOf(costly, props);
    const shown = costly === chosen;
    return (
      <li key={costly.moment}>
        <button aria-pressed={shown} onClick={() => onChoose(shown ? null : costly.moment)}>
          <span class="rank">{rank + 1}</span>
          <span class="when">{retry.when}</span>
          {isFound(retry) && (
            <span class="found">
              <Icon name="check" /> Found
            </span>
          )}
          <b>−{voice.figure(costly.loss)}</b>
        </button>
        {!chosen && (
          <p>
            {costly.missed}{" "}
            {costly.idea && <a href={links.puzzles(costly.idea)}>Puzzles on this idea</a>}
          </p>
        )}
        {(shown || !chosen) && (
          <div class="row">
            <button
              class={shown || !rank ? "golden" : undefined}
              disabled={sending}
              onClick={() => run(() => startRetry(retry))}
            >
              Try it again
            </button>
            {shown ? (
              <button disabled={sending} onClick={() => playOn(costly)}>
                Play on from here
              </button>
            ) : (
              <button onClick={() => onChoose(costly.moment)}>Show me</button>
            )}
          </div>
        )}
      </li>
    );
  };
  return (
    <>
      {!chosen && <h3>Costliest decisions</h3>}
      <ol class="costly stack" aria-label="Costliest decisions">
        {report.costly.map(decision)}
      </ol>
      <Problem text={error} />
    </>
  );
}
