/** After a game: the coach's review, and its own game. */
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { api } from "../../net/api";
import { fromPages } from "../../net/replays";
import type { ReplayPage } from "../../net/schema";
import { Icon } from "../../ui/Icon";
import { Problem } from "../../ui/Problem";
import type { BaseView, Table } from "../../net/types";
import { why } from "../../ui/Why";
import { placeOf } from "../moments";
import type { Highlight } from "../Scrubber";
import { Decisions } from "./Decisions";
import { Graph } from "./Graph";
import { takeReturn } from "./retry";
import { Thinking } from "./Thinking";
import type { Report, Voice } from "./types";
import { useAnswer } from "./useAnswer";

type Subject = { route: "review" | "coach-game"; seat: string };

export function useStudy<V extends BaseView, R>(table: Table, voice: Voice) {
  const [returned] = useState(() => takeReturn(table.id));
  const [subject, setSubject] = useState<Subject | null>(
    returned ? { route: "review", seat: returned.seat } : null,
  );
  const [moment, choose] = useState(returned?.moment ?? null);
  const asking = (route: Subject["route"], query?: string) =>
    subject?.route === route ? { table: table.id, ...subject, query } : null;
  const review = useAnswer<Report<V>>(asking("review"));
  const played = useAnswer<ReplayPage>(asking("coach-game", "&changes=true"));
  const replay = useMemo(() => played.result && fromPages<R>([played.result]), [played.result]);
  const game = { ...played, result: replay };
  const open = (wanted: Subject | null) => {
    setSubject(wanted);
    choose(null);
  };
  const missed = review.result?.costly.find((costly) => costly.idea)?.idea;
  // It only shapes a suggestion, so a failure is not worth a message.
  useEffect(() => void (missed && api.noteMissed(missed).catch(() => undefined)), [missed]);
  const chosen = review.result?.costly.find((costly) => costly.moment === moment);
  // The last review still marks the replay after it is closed.
  const latest = useRef(review.result);
  const reviewed = (latest.current = review.result ?? latest.current);
  return { table, voice, subject, review, reviewed, game, chosen, choose, open };
}

export type Study = ReturnType<typeof useStudy<BaseView, unknown>>;

export function StudyButtons({ study }: { study: Study }) {
  const { table, voice, open } = study;
  const seats = table.my_seats;
  const [first] = seats;
  if (!first) return null;
  return (
    <>
      {seats.map((seat) => (
        <button onClick={() => open({ route: "review", seat })}>
          <Icon name="graph" /> Review {seats.length > 1 ? `${seat}'s` : "my"} game
        </button>
      ))}
      <button onClick={() => open({ route: "coach-game", seat: first })}>
        <Icon name="eye" /> Watch the {voice.name}
      </button>
    </>
  );
}

/** The costly decisions of the last review, as marks for a replay whose frames are named by `moments`. */
export function mistakesOf(study: Study | undefined, moments: string[]): Highlight[] {
  const report = study?.game.result ? undefined : study?.reviewed;
  return (report?.costly ?? []).map(({ step, missed }, rank) => {
    const { turn = 0, impulse } = report?.steps[step] ?? {};
    const frame = placeOf(moments, `${turn}.${impulse ?? 0}`);
    return { kind: "mistake", frame, text: missed, sign: String(rank + 1) };
  });
}

function Accounts({ report, study }: { report: Report; study: Study }) {
  const { voice, table } = study;
  const signed = (value: number) =>
    (value < 0 ? "−" : value > 0 ? "+" : "") + voice.figure(Math.abs(value));
  const luck = table.seats.length > 1 ? "Luck and rivals" : "Luck";
  return (
    <>
      <dl class="accounts">
        <div class="choices" {...why(`What your orders clearly lost against the ${voice.name}'s.`)}>
          <dt>Your choices</dt>
          <dd>{signed(report.choices)}</dd>
        </div>
        <div class="luck" {...why("What changed by things that you could not see coming.")}>
          <dt>{luck}</dt>
          <dd>{signed(report.luck)}</dd>
        </div>
        <div
          class="rest"
          {...why(`The ${voice.name}'s misjudgement, and changes too small to prove.`)}
        >
          <dt>Unexplained</dt>
          <dd>{signed(report.rest)}</dd>
        </div>
      </dl>
      <details class="sum">
        <summary>How it adds up</summary>
        The {voice.name} expected {voice.figure(report.start)} of its own play, and your game ended
        at {voice.figure(report.result)}. Choices and luck leave {signed(report.rest)}, drawn in
        grey: its own misjudgement, and gains and losses too small to prove.
      </details>
    </>
  );
}

export function StudyCard({ study }: { study: Study }) {
  const { voice, subject, chosen } = study;
  const card = useRef<HTMLElement>(null);
  // On a narrow screen the card may lie below the fold, and a decision's board above it.
  useEffect(() => {
    if (chosen) scrollTo(0, 0);
    else card.current?.scrollIntoView({ block: "nearest" });
  }, [subject, chosen, study.review.result]);
  if (!subject) return null;
  const reviewing = subject.route === "review";
  const answer = reviewing ? study.review : study.game;
  const report = study.review.result;
  const title = reviewing ? "Review" : `The ${voice.name}'s game`;
  return (
    <section class="card study" aria-label={title} ref={card}>
      <div class="split">
        <h2>{title}</h2>
        {report && !chosen && <small>{voice.measure}</small>}
        {chosen && <button onClick={() => study.choose(null)}>Whole game</button>}
      </div>
      {!reviewing && (
        <p>
          The {voice.name} plays {subject.seat}, {voice.sameness}
        </p>
      )}
      {!answer.result && !answer.ended && (
        <Thinking
          answer={answer}
          doing={`The ${voice.name} is ${reviewing ? "going through your game" : "playing"}…`}
        />
      )}
      {report && !chosen && (
        <>
          <Graph report={report} voice={voice} />
          <Accounts report={report} study={study} />
        </>
      )}
      {report && (
        <Decisions {...{ report, voice, chosen }} table={study.table.id} onChoose={study.choose} />
      )}
      <Problem text={answer.detail} />
      {!chosen && <button onClick={() => study.open(null)}>Back to my result</button>}
    </section>
  );
}
