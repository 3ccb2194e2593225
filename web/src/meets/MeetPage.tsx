import "./meets.css";
import { useCallback, useState } from "preact/hooks";
import { games } from "../games";
import type { MeetView } from "../net/schema";
import { usePoll } from "../net/usePoll";
import { refreshMe, useMe } from "../online/me";
import { Message } from "../table/Message";
import { TopBar } from "../table/TopBar";
import { Glyph } from "../ui/Icon";
import { Laurel } from "../ui/Laurel";
import { MEETS } from "../ui/places";
import { Problem } from "../ui/Problem";
import { ShownGame } from "../ui/RuleLink";
import { whenText } from "../ui/words";
import { type Command, meets } from "./api";
import { Entrants } from "./Entrants";
import { Games } from "./Games";
import { Organising } from "./Organising";
import { OwnEntry } from "./OwnEntry";
import { RinkLink } from "./RinkLink";
import { Standings } from "./Standings";
import { formatText, stageText } from "./words";

function Banner({ meet }: { meet: MeetView }) {
  const { organiser, stage, opens, deadline, closed } = meet;
  const times = {
    Starts: stage === "entries" ? opens : null,
    Closes: closed ? null : deadline,
    Closed: closed,
  };
  return (
    <header class="banner">
      <Laurel>
        <Glyph path={MEETS.icon} />
      </Laurel>
      <div>
        <p class="eyebrow">
          {games.get(meet.game)?.title} · {stageText(meet)}
        </p>
        <h1>
          <bdi>{meet.name}</bdi>
        </h1>
        <p>
          {formatText(meet)}{" "}
          {organiser && (
            <>
              Organised by <bdi>{organiser}</bdi>.
            </>
          )}
        </p>
        <RinkLink meet={meet} />
      </div>
      {Object.values(times).some(Boolean) && (
        <dl>
          {Object.entries(times).map(
            ([label, time]) =>
              time && (
                <div>
                  <dt>{label}</dt>
                  <dd>
                    <time dateTime={time}>{whenText(time)}</time>
                  </dd>
                </div>
              ),
          )}
        </dl>
      )}
    </header>
  );
}

export function MeetPage({ id }: { id: string }) {
  const [page, setPage] = useState(0);
  const [commands, setCommands] = useState(0);
  const cue = `${commands} ${useMe()?.your_move.join()}`;
  const load = useCallback(() => meets.view(id, page), [id, page]);
  const { latest: meet, error } = usePoll(load, cue);
  if (!meet) return <Message text={error} />;
  const command: Command = async (route, body) => {
    try {
      await meets.command(id, route, body);
    } finally {
      setCommands((count) => count + 1);
      refreshMe();
    }
  };
  const isOpen = meet.status === "open";
  return (
    <ShownGame.Provider value={meet.game}>
      <TopBar />
      <main class="home meet">
        <Banner meet={meet} />
        <Problem text={error} />
        <div class="meet-columns">
          <div class="stack">
            {isOpen && <OwnEntry meet={meet} command={command} />}
            <Standings meet={meet} />
            <Games meet={meet} command={command} page={page} onTurn={setPage} />
          </div>
          <div class="stack aside">
            {isOpen && meet.is_organiser && <Organising meet={meet} command={command} />}
            <Entrants meet={meet} command={command} />
          </div>
        </div>
      </main>
    </ShownGame.Provider>
  );
}
