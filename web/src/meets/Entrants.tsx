import { useState } from "preact/hooks";
import type { MeetEntrant, MeetView } from "../net/schema";
import { useTask } from "../net/useTask";
import { Confirm } from "../ui/Confirm";
import { Problem } from "../ui/Problem";
import { hallLinks } from "../ui/router";
import { count } from "../ui/words";
import type { Command } from "./api";
import { nameOf } from "./words";

const SHORT_LIST = 16;

function standingText({ format, stage }: MeetView, { state, to_play }: MeetEntrant): string {
  if (state !== "entered") return state;
  if (stage === "entries" || stage === "closed") return "";
  if (format.kind === "heats") return to_play ? "still to play" : "nothing to play now";
  return to_play ? `${count(to_play, "attempt")} to play` : "done";
}

/** Everyone who has entered, with those who still have to play first. */
export function Entrants({ meet, command }: { meet: MeetView; command: Command }) {
  const [length, setLength] = useState(SHORT_LIST);
  const { run, error } = useTask();
  const entrants = meet.entrants
    .filter(({ state }) => state !== "removed")
    .toSorted((one, other) => Math.sign(other.to_play) - Math.sign(one.to_play));
  const owing = entrants.filter(({ to_play }) => to_play).length;
  const mayRemove = meet.is_organiser && meet.status === "open";
  return (
    <section class="card" aria-label="Entrants">
      <div class="split">
        <h2>{count(entrants.length, "entrant")}</h2>
        {owing > 0 && meet.stage !== "entries" && <span class="muted">{owing} still to play</span>}
      </div>
      <Problem text={error} />
      <ul>
        {entrants.slice(0, length).map((entrant) => {
          const name = nameOf({ name: entrant.name, entrant: entrant.number });
          return (
            <li key={entrant.number} class="meet-row">
              <span class="who">
                <a href={hallLinks.player(entrant.player, meet.game)}>
                  <strong>
                    <bdi>{name}</bdi>
                  </strong>
                </a>{" "}
                {entrant.number === meet.me?.entrant && <i class="you">you</i>}
                <small>{standingText(meet, entrant)}</small>
              </span>
              {mayRemove && (
                <Confirm
                  label="Remove…"
                  warning={`${name} leaves the standings, forfeits any game in play, and cannot come back.`}
                  yes="Remove"
                  onConfirm={() => run(() => command(`entrants/${entrant.number}/remove`))}
                />
              )}
            </li>
          );
        })}
      </ul>
      {entrants.length > length && (
        <button onClick={() => setLength(Infinity)}>Show all {entrants.length}</button>
      )}
    </section>
  );
}
