import { StudyCard, type Study } from "../../table/coach/Study";
import type { Costly } from "../../table/coach/types";
import { Board } from "../board/Board";
import { placedBy } from "../board/Effects";
import { Screen } from "../Screen";
import type { Entry, View } from "../types";
import { focusOf, isAfter } from "../view";
import { Advised, Trail } from "./Advised";
import { COACH } from "./voice";

/** One costly decision: the ice as the player saw it, with the coach's route and their own. */
export function Lapse({
  costly,
  log,
  study,
}: {
  costly: Costly<View>;
  log: Entry[];
  study: Study;
}) {
  const { view, better, played } = costly;
  const { name, ship } = focusOf(view);
  const asked = view.question?.name ?? "";
  const hasMoved = view.impulse > 0 && asked !== "move";
  const isPast = (entry: Entry) => (hasMoved ? !isAfter(entry, view) : isAfter(view, entry));
  const past = log.filter(isPast);
  const taken = log
    .filter((entry) => !isPast(entry) && entry.turn <= Math.max(1, view.turn))
    .flatMap((entry) => (placedBy(entry) === name && entry.hex) || []);
  const start = ship.hex ?? played.split(" ")[1] ?? "";
  const path = [start, ...taken].filter((hex, index, all) => hex !== all[index - 1]);
  const yours =
    asked === "energy" ? ` You chose ${played.replace(/^energy ?/, "") || "none"}.` : "";
  const board = (
    <Board view={view} log={past}>
      {path.length > 1 && <Trail path={path} look="taken" />}
      <Advised view={view} advice={better} />
    </Board>
  );
  return (
    <Screen
      view={view}
      log={past}
      prompt={{
        title: COACH.when(view),
        text: `${COACH.deed(better)}. ${better.reason}${yours}`,
      }}
      board={
        <>
          {board}
          <p class="legend">
            <span class="advised">The coach's route</span>
            <span class="taken">Yours</span>
          </p>
        </>
      }
      orders={<StudyCard study={study} />}
    />
  );
}
