import { useMemo } from "preact/hooks";
import { HintedNote } from "../table/coach/Hint";
import { mistakesOf, type Study, StudyButtons, StudyCard, useStudy } from "../table/coach/Study";
import { Download } from "../ui/Download";
import { useFrame } from "../table/moments";
import { DiceCheck } from "../online/DiceCheck";
import { playerAt } from "../online/words";
import { Sequel } from "../online/Sequel";
import { Problem } from "../ui/Problem";
import { Scrubber } from "../table/Scrubber";
import { seatColour, seatsByPlace } from "../table/seats";
import { useReplay } from "../table/useReplay";
import { count } from "../ui/words";
import { Lapse } from "./coach/Lapse";
import { ADMIRAL } from "./coach/voice";
import { highlightsOf } from "./highlights";
import { momentsOf, namesOf } from "./playback";
import { scoresText } from "../ui/words";
import { Screen } from "./Screen";
import type { SeaReplay, SeaSession, View } from "./types";
import { GAME } from "./view";

const FRAME_MS = 900;

interface Props {
  replay: SeaReplay;
  near?: string;
  session?: SeaSession;
  problem?: string | null;
  study?: Study;
}

/** A game's result, and its replay shot by shot. */
export function Review({ replay, near, session, problem, study }: Props) {
  const final = replay.view;
  const moments = useMemo(() => momentsOf(replay), [replay]);
  const last = moments.length - 1;
  const coached = Boolean(study?.game.result);
  const marks = useMemo(() => namesOf(moments), [moments]);
  const [frame, seek] = useFrame(marks, coached);
  const highlights = useMemo(() => highlightsOf(moments.map(({ told }) => told)), [moments]);
  const { view, log, told } = moments[frame] ?? { view: final, log: [] };
  const outcome = session?.table.outcome ?? replay.outcome;
  // A puzzle has its own ways on, and most of its game was played by a bot.
  const isPuzzle = session?.table.lesson !== undefined;
  const winner = outcome?.winners[0];
  const ranking = seatsByPlace(final, outcome);
  const ending =
    outcome?.reasons.join(" ") || replay.log.findLast(({ kind }) => kind === "end")?.text;
  const label = view.turn ? `Turn ${view.turn}: ${view.player}` : "The start";
  return (
    <Screen
      view={view}
      log={log}
      near={near ?? final.seats[0] ?? ""}
      bots={session?.table.bots}
      prompt={{
        title: view.over ? "Game over" : label,
        aloud: view.over ? scoresText(final.scores) : undefined,
        text: told?.text ?? "Press play, or drag the slider, to watch the battle again.",
      }}
      study={study?.subject && <StudyCard study={study} />}
      orders={
        <Scrubber
          frame={frame}
          last={last}
          label={label}
          moment={coached ? undefined : marks[frame]}
          frameMs={FRAME_MS}
          highlights={[...highlights, ...mistakesOf(study, marks)]}
          onSeek={seek}
        />
      }
    >
      <section
        class={frame < last ? "verdict replaying" : "verdict"}
        aria-label="Result"
        style={winner ? seatColour(final.seats, winner) : { "--seat": "var(--navy)" }}
      >
        <div class="stack">
          <h2>{outcome?.verdict ?? "Unfinished"}</h2>
          <p>{ending ?? `The record stops in turn ${final.turn}.`}</p>
          <ol>
            {ranking.map((seat) => (
              <li>
                <bdi>{playerAt(session?.table, seat)}</bdi>{" "}
                <b>{count(final.scores[seat] ?? 0, "point")}</b>
              </li>
            ))}
          </ol>
          <HintedNote replay={replay} table={session?.table} />
        </div>
        {study && !isPuzzle && (
          <div class="stack">
            <StudyButtons study={study} />
            {session && <DiceCheck table={session.table} />}
          </div>
        )}
        {!isPuzzle && (
          <div class="stack">
            <Sequel game={GAME} label="New battle" look="golden" />
            {session && <Download table={session.table} />}
          </div>
        )}
      </section>
      <Problem text={problem} />
    </Screen>
  );
}

export function Finished({ session, near }: { session: SeaSession; near: string }) {
  const { replay, error } = useReplay<SeaReplay>(session);
  const study = useStudy<View, SeaReplay>(session.table, ADMIRAL);
  if (study.chosen) return <Lapse costly={study.chosen} log={replay.log} study={study} />;
  if (study.game.result)
    return <Review key="admiral" replay={study.game.result} {...{ near, study }} />;
  return <Review {...{ replay, near, session, study }} problem={error} />;
}
