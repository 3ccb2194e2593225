import "./editor.css";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { Surface } from "../olympics/board/Board";
import { Gates } from "../olympics/board/Gates";
import { Snow } from "../olympics/board/Snow";
import type { Catalog } from "../olympics/types";
import { GAME, loadCatalog } from "../olympics/view";
import { Thinking } from "../table/coach/Thinking";
import { useCoach } from "../table/coach/useAnswer";
import { Icon } from "../ui/Icon";
import { Message } from "../table/Message";
import { openTable } from "../online/starting";
import { Problem } from "../ui/Problem";
import { ShownGame } from "../ui/RuleLink";
import { Stage } from "../table/Stage";
import { TopBar } from "../table/TopBar";
import { useLoad } from "../net/useLoad";
import { useTask } from "../net/useTask";
import { BuiltIn } from "./BuiltIn";
import { Keep } from "./Keep";
import { Lines } from "./Lines";
import { OwnEvents } from "./OwnEvents";
import { type Draft, useDraft } from "./useDraft";
import { type Tool, TOOLS, useTool } from "./useTool";
import { Findings, Heat, Summary, type Verdict, Warnings } from "./Verdict";

/** The last verdict, by its rink's text. It outlives the editor, for the way back from a trial game. */
const lastVerdict = new Map<string, Verdict>();

function Workbench({ draft, catalog }: { draft: Draft; catalog: Catalog }) {
  const { design } = draft;
  const { text, rink, snow } = design;
  const { tool, take, pointing, prompt, marks } = useTool(draft);
  const trial = useTask();
  const [judged, setJudged] = useState<string | null>(null);
  const [routes, setRoutes] = useState("");
  // Any change to the rink calls off the coach, and takes its verdict away.
  if (judged && judged !== text) setJudged(null);
  const answer = useCoach<Verdict>(
    judged === text ? { path: "rinks/verdict", body: { text } } : null,
  );
  const verdict = answer.result ?? lastVerdict.get(text);
  const thinking = judged === text && !verdict && !answer.ended;
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    if (!answer.result) return;
    lastVerdict.clear();
    lastVerdict.set(text, answer.result);
    // The verdict has taken the place of the button that asked for it.
    if (document.activeElement === document.body) heading.current?.focus({ preventScroll: true });
  }, [answer.result, text]);

  // On a phone, an event's card is far below the board and the tools.
  const tools = useRef<HTMLElement>(null);
  const problem = draft.refusal ?? trial.error;
  useEffect(() => {
    if (problem) tools.current?.scrollIntoView({ block: "nearest" });
  }, [problem]);
  const drawFor = (next: Tool) => {
    take(next);
    scrollTo(0, 0);
  };

  const judge = () => {
    setJudged(null);
    setRoutes("");
    // To repeat a request that failed, one render must pass without it.
    if (!thinking) setTimeout(() => draft.settle((now) => setJudged(now.text)));
  };
  const play = () =>
    draft.settle(({ options, ship }) => {
      const settings = { ...options, game: GAME, ships: [ship], practice: true };
      trial.run(() => openTable(settings));
    });
  const pieces = useMemo(
    () => (
      <>
        {verdict && <Heat verdict={verdict} event={routes} />}
        <Snow snow={snow} />
        <Gates rink={rink} />
      </>
    ),
    [verdict, routes, snow, rink],
  );
  const orders = (
    <>
      <section class="card" ref={tools}>
        <h2>Draw</h2>
        <div class="modes" role="group" aria-label="What to draw">
          {(Object.keys(TOOLS) as Tool["kind"][]).map((kind) => (
            <button aria-pressed={kind === tool.kind} onClick={() => take({ kind })}>
              {TOOLS[kind]}
            </button>
          ))}
        </div>
        {draft.setAsideAs && (
          <p class="note" role="status">
            This rink came by a link. The one that you were making is saved as “{draft.setAsideAs}”.
          </p>
        )}
        <Problem text={problem} />
        <div class="row">
          <button disabled={!draft.past.length && !draft.mistake} onClick={draft.undo}>
            <Icon name="undo" /> Undo
          </button>
          <button class="primary wide" disabled={trial.sending} onClick={play}>
            <Icon name="play" /> Try it
          </button>
        </div>
      </section>
      {rink.events.length > 0 && (
        <section class="card">
          <h2 ref={heading} tabindex={-1}>
            The coach's verdict
          </h2>
          <Warnings warnings={(verdict ?? design).warnings} />
          {thinking && <Thinking answer={answer} doing="The coach is playing your rink" />}
          <Problem text={answer.detail} />
          <Summary verdict={verdict} />
          {verdict ? (
            <Findings verdict={verdict} routes={routes} onRoutes={setRoutes} />
          ) : (
            <button onClick={judge}>{thinking ? "Cancel" : "Is it any good?"}</button>
          )}
        </section>
      )}
    </>
  );
  return (
    <Stage
      bar={<TopBar title="Rink editor" />}
      prompt={prompt}
      board={
        <Surface rink={rink} pointing={pointing}>
          {pieces}
          {marks}
        </Surface>
      }
      orders={orders}
      status={
        <>
          <Lines draft={draft} />
          <Keep key={draft.setAsideAs} draft={draft} />
        </>
      }
      standings={
        <>
          <OwnEvents draft={draft} catalog={catalog} onTool={drawFor} />
          <BuiltIn draft={draft} catalog={catalog} />
        </>
      }
    />
  );
}

export function Editor() {
  const { value: catalog, error } = useLoad(loadCatalog);
  const { design, ...draft } = useDraft();
  if (!catalog || !design)
    return <Message text={error ?? (design ? null : (draft.refusal ?? null))} />;
  return (
    <ShownGame.Provider value={GAME}>
      <Workbench draft={{ ...draft, design }} catalog={catalog} />
    </ShownGame.Provider>
  );
}
