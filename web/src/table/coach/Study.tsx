/** After a game: the coach's review, and its own game. */
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { api } from "../../net/api";
import { messageOf } from "../../net/http";
import { fromPages } from "../../net/replays";
import type { ReplayPage } from "../../net/schema";
import { Icon } from "../../ui/Icon";
import { Problem } from "../../ui/Problem";
import { go, links } from "../../ui/router";
import type { BaseView, Table } from "../../net/types";
import { why } from "../../ui/Why";
import { Graph } from "./Graph";
import { Thinking } from "./Thinking";
import type { Costly, Report, Voice } from "./types";
import { type Asking, useAnswer } from "./useAnswer";

type Subject = { route: Exclude<Asking["route"], "hint">; seat: string };

export function useStudy<V extends BaseView, R>(table: Table, voice: Voice) {
  const [subject, setSubject] = useState<Subject | null>(null);
  const [rank, choose] = useState<number | null>(null);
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
  const chosen = rank === null ? undefined : review.result?.costly[rank];
  return { table, voice, subject, review, game, chosen, choose, open };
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

function Accounts({ report, study }: { report: Report; study: Study }) {
  const { voice, table } = study;
  const signed = (value: number) =>
    (value < 0 ? "−" : value > 0 ? "+" : "") + voice.figure(Math.abs(value));
  const luck = table.seats.length > 1 ? "Luck and rivals" : "Luck";
  const rows = [
    ["", "At the start", report.start, `What the ${voice.name} expected of its own play.`],
    [
      "choices",
      "Your choices",
      report.choices,
      `What your orders clearly lost against the ${voice.name}'s.`,
    ],
    ["luck", luck, report.luck, "What changed by things that you could not see coming."],
    [
      "rest",
      "Error of the estimate",
      report.rest,
      `The ${voice.name}'s own misjudgement, and gains and losses too small to prove.`,
    ],
    ["", "Result", report.result, "The sum of the lines above."],
  ] as const;
  return (
    <dl class="accounts">
      {rows.map(([cause, name, value, reason]) => (
        <div class={cause} {...why(reason)}>
          <dt>{name}</dt>
          <dd>{(cause ? signed : voice.figure)(value)}</dd>
        </div>
      ))}
    </dl>
  );
}

function Decisions({ report, study }: { report: Report; study: Study }) {
  const { voice, table, chosen, choose } = study;
  const [request, setRequest] = useState<{ sending?: true; error?: string }>({});
  const playOn = ({ moment, view }: Costly) => {
    setRequest({ sending: true });
    api.branch(table.id, moment, view.seat).then(
      (id) => go(links.table(id)),
      (failure) => setRequest({ error: messageOf(failure) }),
    );
  };
  if (!report.costly.length)
    return <p class="note good">The {voice.name} found no decision that clearly cost you.</p>;
  const decision = (costly: Costly, rank: number) => {
    const step = report.steps[costly.step];
    const shown = costly === chosen;
    return (
      <li class="stack">
        <button aria-pressed={shown} onClick={() => choose(shown ? null : rank)}>
          <span class="rank">{rank + 1}</span>
          <span class="when">{step && voice.when(step)}</span>
          <b>−{voice.figure(costly.loss)}</b>
        </button>
        {shown && (
          <button class="golden" disabled={request.sending} onClick={() => playOn(costly)}>
            Play on from here
          </button>
        )}
      </li>
    );
  };
  return (
    <>
      <h3>Costliest decisions</h3>
      <ol class="costly stack" aria-label="Costliest decisions">
        {report.costly.map(decision)}
      </ol>
      <Problem text={request.error} />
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
        {report && <small>{voice.measure}</small>}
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
      {report && (
        <>
          <Graph report={report} voice={voice} chosen={chosen?.step} />
          <Accounts report={report} study={study} />
          <Decisions report={report} study={study} />
        </>
      )}
      <Problem text={answer.detail} />
      <button onClick={() => study.open(null)}>Back to my result</button>
    </section>
  );
}
