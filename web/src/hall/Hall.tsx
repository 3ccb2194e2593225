import { useMemo, useState } from "preact/hooks";
import { games } from "../games";
import { GAME, loadCatalog } from "../olympics/view";
import { CUP, Glyph, Icon } from "../ui/Icon";
import { Message } from "../table/Message";
import { go, hallLinks } from "../ui/router";
import { TopBar } from "../table/TopBar";
import { useLoad } from "../net/useLoad";
import { Laurel } from "../ui/Laurel";
import { Exports, Upload } from "./Files";
import { Ratings } from "./Ratings";
import { Scores } from "./Scores";
import type { Upload as Entered } from "../net/schema";
import { Filters } from "./Filters";
import { roomsOf } from "./rooms";

const ABOUT = {
  ranked: "Dealt by this server, with the standard rules and no hint, rewind or built-in bot.",
  uploaded: "Each was replayed by the rules, but nobody vouches for its dice. Not ranked.",
  daily: "The ranked tries of past days. Today's join them at midnight UTC.",
};

const roomOf = ({ mode }: Entered) => `uploaded-${mode}`;

export function Hall({ game, roomId }: { game: string; roomId?: string }) {
  const [uploaded, setUploaded] = useState<Entered>();
  const rooms = roomsOf({ hasSolitaire: game === GAME });
  const [shownId, shown] = rooms.find(([id]) => !roomId || id === roomId) ?? [];
  const { value: catalog } = useLoad(game === GAME ? loadCatalog : null);
  // The room of a record that was just entered opens on that record's version of the rules.
  const rules =
    uploaded?.game === game && shownId === roomOf(uploaded) ? uploaded.rules : undefined;
  const wing = useMemo(
    () =>
      shown?.list === "scores" ? { game, rules, source: shown.source, mode: shown.mode } : null,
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
      <Exports game={game} ladder={shown.list === "ratings" ? shown.ladder : "people"} />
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
        <div class="split hall-bar">
          <Filters {...{ rooms, shown }} onChoose={(id) => go(hallLinks.hall(game, id))} />
          <a class="button" href={hallLinks.player("me", game)}>
            <Icon name="person" /> Your page
          </a>
        </div>
        {wing && (
          <Scores
            key={`${game} ${shownId} ${uploaded?.id}`}
            {...{ wing, catalog }}
            about={ABOUT[wing.source]}
          >
            {files}
          </Scores>
        )}
        {shown.list === "ratings" && (
          <Ratings key={`${game} ${shownId}`} game={game} ladder={shown.ladder}>
            {files}
          </Ratings>
        )}
      </main>
    </>
  );
}
