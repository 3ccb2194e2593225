import { useMemo, useState } from "preact/hooks";
import { games } from "../games";
import { GAME, loadCatalog } from "../olympics/view";
import { CUP, Glyph } from "../ui/Icon";
import { Message } from "../table/Message";
import { go, hallLinks } from "../ui/router";
import { TopBar } from "../table/TopBar";
import { useLoad } from "../net/useLoad";
import { Laurel } from "../ui/Laurel";
import { Exports, Upload } from "./Files";
import { Ratings } from "./Ratings";
import { Scores } from "./Scores";
import type { Upload as Entered } from "../net/schema";
import type { Mode, Source } from "./types";

interface Room {
  id: string;
  name: string;
  /** The ratings have none. */
  scores?: { source: Source; mode: Mode; about: string };
}

const RANKED = "Dealt by this server, with the standard rules and no hint, rewind or bot.";
const UPLOADED = "Each was replayed by the rules, but nobody vouches for its dice. Not ranked.";
const DAILY = "The ranked tries of past days. Today's join them at midnight UTC.";

const RATINGS: Room = { id: "ratings", name: "Ratings" };
const room = (id: string, name: string, source: Source, mode: Mode, about: string): Room => ({
  id,
  name,
  scores: { source, mode, about },
});
const OLYMPIC_ROOMS = [
  room("solitaire", "Solitaire", "ranked", "solitaire", RANKED),
  room("contact", "Full contact", "ranked", "contact", RANKED),
  RATINGS,
  room("daily", "Daily tries", "daily", "solitaire", DAILY),
  room("uploaded-solitaire", "Uploaded solitaire", "uploaded", "solitaire", UPLOADED),
  room("uploaded-contact", "Uploaded contact", "uploaded", "contact", UPLOADED),
];
const BATTLE_ROOMS = [
  RATINGS,
  room("contact", "Best battles", "ranked", "contact", RANKED),
  room("uploaded-contact", "Uploaded", "uploaded", "contact", UPLOADED),
];

const roomOf = ({ mode }: Entered) => `uploaded-${mode}`;

export function Hall({ game, roomId }: { game: string; roomId?: string }) {
  const [uploaded, setUploaded] = useState<Entered>();
  const rooms = game === GAME ? OLYMPIC_ROOMS : BATTLE_ROOMS;
  const shown = roomId ? rooms.find(({ id }) => id === roomId) : rooms[0];
  const { value: catalog } = useLoad(game === GAME ? loadCatalog : null);
  // The room of a record that was just entered opens on that record's version of the rules.
  const rules =
    uploaded?.game === game && shown?.id === roomOf(uploaded) ? uploaded.rules : undefined;
  const wing = useMemo(
    () => shown?.scores && { game, rules, ...shown.scores },
    [game, rules, shown],
  );
  if (!games.has(game) || !shown) return <Message text="The hall has no such room." final />;
  const entered = (entry: Entered) => {
    setUploaded(entry);
    go(hallLinks.hall(entry.game, roomOf(entry)));
  };
  const files = (
    <>
      <Upload onEntered={entered} entered={!!uploaded && wing?.source === "uploaded"} />
      <Exports game={game} />
    </>
  );
  return (
    <>
      <TopBar />
      <main class="home hall">
        <header class="banner">
          <Laurel>
            <Glyph path={CUP} />
          </Laurel>
          <div>
            <h1>Hall of records</h1>
            <p>Every point, who earned it and when. Each entry opens its replay.</p>
          </div>
          <nav aria-label="Game">
            {[...games].map(([name, { title }]) => (
              <a href={hallLinks.hall(name)} aria-current={name === game && "page"}>
                {title}
              </a>
            ))}
          </nav>
        </header>
        <nav class="rooms" aria-label="Records">
          {rooms.map(({ id, name }) => (
            <a href={hallLinks.hall(game, id)} aria-current={id === shown.id && "page"}>
              {name}
            </a>
          ))}
        </nav>
        {wing ? (
          <Scores
            key={`${game} ${shown.id} ${uploaded?.id}`}
            {...{ wing, catalog }}
            about={wing.about}
          >
            {files}
          </Scores>
        ) : (
          <Ratings key={game} game={game}>
            {files}
          </Ratings>
        )}
      </main>
    </>
  );
}
