import { useMemo } from "preact/hooks";
import { DailyResult } from "../hall/DailyResult";
import { HintedNote } from "../table/coach/Hint";
import { mistakesOf, type Study, StudyButtons, StudyCard, useStudy } from "../table/coach/Study";
import { Download } from "../ui/Download";
import { useFrame } from "../table/moments";
import { DiceCheck } from "../online/DiceCheck";
import type { Outcome } from "../online/types";
import { Sequel } from "../online/Sequel";
import { Problem } from "../ui/Problem";
import { Scrubber } from "../table/Scrubber";
import type { Replay } from "../net/types";
import { Undo } from "../table/Undo";
import { useReplay } from "../table/useReplay";
import { scoresText } from "../ui/words";
import { Board } from "./board/Board";
import { Lapse } from "./coach/Lapse";
import { COACH } from "./coach/voice";
import { highlightsOf } from "./highlights";
import { Ceremony, Medals } from "./panels/Medals";
import { Result } from "./panels/Result";
import { GLIDE_MS } from "./playback";
import { Screen } from "./Screen";
import type { Entry, RinkSession, State, View } from "./types";
import { focusOf, GAME, isAfter, isContested, momentText } from "./view";
import { pointsInWords } from "./words";

export type RinkReplay = Replay<View, State, Entry>;

interface Props {
  replay: RinkReplay;
  session?: RinkSession;
  problem?: string | null;
  study?: Study;
}

function verdictOf(final: View, outcome?: Outcome | null): string {
  const { over, scores, turn } = final;
  if (isContested(final)) return outcome?.verdict ?? `Unfinished, in turn ${Math.max(1, turn)}`;
  const score = pointsInWords(scores[focusOf(final).ship.seat]);
  return over ? `Final score: ${score}` : `Unfinished: ${score} so far`;
}

/** A game's result, and its replay. */
export function Review({ replay, session, problem, study }: Props) {
  const { frames, view: final } = replay;
  const last = Math.max(0, frames.length - 1);
  const coached = Boolean(study?.game.result);
  const marks = useMemo(() => frames.map(momentText), [frames]);
  const [frame, seek] = useFrame(marks, coached);
  const highlights = useMemo(
    () => highlightsOf(final, replay.log, marks),
    [final, replay.log, marks],
  );
  const view = frame < last ? { ...final, ...frames[frame] } : final;
  const log = replay.log.filter((entry) => !isAfter(entry, view));
  const { ship } = focusOf(final);
  const rivals = isContested(final);
  const outcome = session?.table.outcome ?? replay.outcome;
  const sealed = session?.table.sealed;
  const label = `Turn ${view.turn}, impulse ${view.impulse}`;
  return (
    <Screen
      view={view}
      log={log}
      tools={session?.table.can_undo && <Undo session={session} />}
      prompt={{
        title: verdictOf(final, outcome),
        aloud:
          `${rivals ? scoresText(final.scores) : ""} The result ${sealed ? "is" : "and the replay are"} on this page.`.trim(),
        text: sealed
          ? `The replay, the record and the review open when ${session?.table.meet ? "the meet closes" : "the day ends, at midnight UTC"}.`
          : "Press play under the rink, or drag the slider, to watch the game again.",
      }}
      board={
        <>
          {rivals && frame === last && !study?.subject && (
            <Ceremony view={final} outcome={outcome} table={session?.table} />
          )}
          <Board view={view} log={log} />
          {!sealed && (
            <Scrubber
              frame={frame}
              last={last}
              label={label}
              moment={coached ? undefined : marks[frame]}
              frameMs={GLIDE_MS}
              highlights={[...highlights, ...mistakesOf(study, marks)]}
              onSeek={seek}
            />
          )}
        </>
      }
      orders={
        <>
          {study && <StudyCard study={study} />}
          {(!study?.subject || study.game.result) && (
            <section class="card">
              <h2>Result</h2>
              {!rivals && ship.destroyed && (
                <p class="note bad">The ship was destroyed, and keeps its points.</p>
              )}
              {rivals ? (
                <Medals view={final} outcome={outcome} table={session?.table} />
              ) : (
                <Result view={final} table={session?.table} />
              )}
              <HintedNote replay={replay} table={session?.table} />
              {session?.table.daily && (
                <DailyResult date={session.table.daily} table={session.table.id} />
              )}
              {study && !study.subject && !sealed && <StudyButtons study={study} />}
              <Sequel game={GAME} label="New game" look="primary" />
              {session && !sealed && <Download table={session.table} />}
              {session && !sealed && <DiceCheck table={session.table} />}
              <Problem text={problem} />
            </section>
          )}
        </>
      }
    />
  );
}

/** A stored game that is over. Its result shows at once, and the replay follows. */
export function Finished({ session }: { session: RinkSession }) {
  const { replay, error } = useReplay<RinkReplay>(session);
  const study = useStudy<View, RinkReplay>(session.table, COACH);
  if (study.chosen)
    return <Lapse key={study.chosen.moment} costly={study.chosen} {...{ replay, study }} />;
  if (study.game.result) return <Review key="coach" replay={study.game.result} study={study} />;
  return <Review {...{ replay, session, study }} problem={error ?? session.refusal} />;
}
