import { useMemo, useState } from "preact/hooks";
import { StudyCard, type Study } from "../../table/coach/Study";
import type { Costly } from "../../table/coach/types";
import type { Replay } from "../../net/types";
import { Scrubber } from "../../table/Scrubber";
import { Board } from "../board/Board";
import { Ghost } from "../board/Units";
import { Screen } from "../Screen";
import type { Entry, State, View } from "../types";
import { hullOf, isAfter, shipsOf } from "../view";
import { LINE_NAMES, LineCard } from "./LineCard";
import { Badges, Routes } from "./LineLayer";
import { type Line, type Position, positionsOf, type Side, SIDES } from "./lines";
import { COACH } from "./voice";

/** Slower than a replay, since there are two ships to watch. */
const STEP_MS = 180;

interface Props {
  costly: Costly<View>;
  replay: Replay<View, State, Entry>;
  study: Study;
}

/** The ice at the decision, with what both lines then meet: the turn's storm, and a puck that `order` places. */
function startOf(view: View, order: string, { frames, log }: Props["replay"]): Position {
  const hasMoved = view.impulse > 0 && view.question?.name !== "move";
  const past = log.filter((entry) => (hasMoved ? !isAfter(entry, view) : isAfter(view, entry)));
  const stormed = view.impulse ? view : frames.find(({ turn }) => turn === Math.max(1, view.turn));
  const [, hex = view.units.puck.hex] = /^place .* puck (\d+)/.exec(order) ?? [];
  const units = { ...view.units, puck: { ...view.units.puck, hex } };
  return { ...view, units, snow: (stormed ?? view).snow, log: past };
}

/** The player's ships as they stand in the other line. */
function Ghosts({ position, side }: { position: View; side: Side }) {
  const own = shipsOf(position).filter(([name]) => Object.hasOwn(position.own, name));
  return (
    <g class={`other-line ${side}`}>
      {own.map(
        ([, ship]) =>
          ship.hex && <Ghost hull={hullOf(position, ship)} hex={ship.hex} facing={ship.facing} />,
      )}
    </g>
  );
}

/** One costly decision: the rest of its turn as the coach plays it and as the player did, to step through. */
export function Lapse({ costly, replay, study }: Props) {
  const { view, missed } = costly;
  const [side, setSide] = useState<Side>("advised");
  const [frame, seek] = useState(0);
  const plays = useMemo(() => {
    const play = (side: Side, order: string) => {
      const [line, start] = [costly.lines?.[side] as Line, startOf(costly.view, order, replay)];
      return { side, line, start, positions: positionsOf(start, line.log) };
    };
    return { advised: play("advised", costly.better.order), taken: play("taken", costly.played) };
  }, [costly, replay]);
  const [front, back] = [plays[side], plays[side === "advised" ? "taken" : "advised"]];
  const shown = front.positions[frame] ?? front.start;
  const frameOf = (impulse: number) => impulse - view.impulse + 1;
  const label = frame ? `Impulse ${shown.impulse}` : "The decision";
  const points = front.line.marks.filter(({ kind }) => kind === "point");
  const board = (
    <>
      <Board view={shown} log={shown.log} above={<Badges start={view} lines={[front, back]} />}>
        <Routes {...back} />
        <Routes {...front} />
        {frame > 0 && <Ghosts position={back.positions[frame] ?? back.start} side={back.side} />}
      </Board>
      <div class="line-choice" role="group" aria-label="The line that the rink plays">
        {SIDES.map((one) => (
          <button class={one} aria-pressed={one === side} onClick={() => setSide(one)}>
            {LINE_NAMES[one]}
          </button>
        ))}
        <b>{label}</b>
      </div>
      <Scrubber
        frame={frame}
        last={front.positions.length - 1}
        label={label}
        frameMs={STEP_MS}
        highlights={points.map(({ impulse, text }) => ({
          kind: "point",
          frame: frameOf(impulse),
          text,
        }))}
        onSeek={seek}
      />
    </>
  );
  const card = (one: Side) => (
    <LineCard
      line={plays[one].line}
      side={one}
      events={view.rink.events}
      impulse={one === side && frame ? shown.impulse : undefined}
      onSeek={(impulse) => {
        setSide(one);
        seek(frameOf(impulse));
      }}
    />
  );
  return (
    <Screen
      view={view}
      log={shown.log}
      plottedTo={frame ? shown.impulse : undefined}
      prompt={{ title: COACH.when(view), text: missed }}
      board={board}
      orders={
        <>
          <StudyCard study={study} />
          {SIDES.map(card)}
        </>
      }
    />
  );
}
