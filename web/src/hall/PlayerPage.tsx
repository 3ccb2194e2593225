import { useCallback, useState } from "preact/hooks";
import { games } from "../games";
import type { Career, PersonalBest, PlayerPage as Player } from "../net/schema";
import { useLoad } from "../net/useLoad";
import type { Catalog } from "../olympics/types";
import { GAME, loadCatalog } from "../olympics/view";
import { Message } from "../table/Message";
import { TopBar } from "../table/TopBar";
import { Icon } from "../ui/Icon";
import { Laurel } from "../ui/Laurel";
import { Medal, MEDALS } from "../ui/Podium";
import { Problem } from "../ui/Problem";
import { hallLinks, links } from "../ui/router";
import { capitalize, count } from "../ui/words";
import { hall } from "./api";
import { EventIcon } from "./art";
import { EntryRow } from "./EntryRow";
import { Pager } from "./Pager";
import { briefDay, UNNAMED } from "./words";

function Medals({ medals }: Pick<Career, "medals">) {
  return (
    <section class="card" aria-label="Medals">
      <h2>Medals</h2>
      {!medals.length && <p class="muted">None yet. They are won at meets.</p>}
      <ul>
        {medals.map(({ meet, meet_name, closed, event_name, medal, score }) => (
          <li class="standing">
            <Medal medal={medal} />
            <span class="who">
              {capitalize(medal)}, {event_name}
              <small>
                {meet ? <a href={links.meet(meet)}>{meet_name}</a> : meet_name} · {briefDay(closed)}
              </small>
            </span>
            <b class="scored">{score}</b>
          </li>
        ))}
      </ul>
    </section>
  );
}

function Bests({ bests, catalog }: { bests: PersonalBest[]; catalog: Catalog | null }) {
  const hasVersions = new Set(bests.map(({ rules }) => rules)).size > 1;
  const kindOf = ({ mode, rules }: PersonalBest) =>
    (mode === "solitaire" ? "Solitaire" : "With rivals") +
    (hasVersions ? `, rules version ${rules}` : "");
  const row = ({ event, event_name, ship_name, score, id }: PersonalBest) => (
    <li>
      <a class="standing" href={links.table(id)}>
        <EventIcon id={event} catalog={catalog} />
        <span class="who">
          {event_name}
          <small>{ship_name}</small>
        </span>
        <b class="scored">{score}</b>
      </a>
    </li>
  );
  return (
    <section class="card bests" aria-label="Bests">
      <h2>Bests</h2>
      {!bests.length && <p class="muted">None yet. They come from ranked games.</p>}
      {[...new Set(bests.map(kindOf))].map((kind) => (
        <>
          <h3>{kind}</h3>
          <ul>{bests.filter((best) => kindOf(best) === kind).map(row)}</ul>
        </>
      ))}
    </section>
  );
}

function Games({ id, game, catalog }: { id: string; game: string; catalog: Catalog | null }) {
  const [page, setPage] = useState(0);
  const load = useCallback(() => hall.gamesOf(id, game, page), [id, game, page]);
  const { latest, error } = useLoad(load);
  return (
    <section class="card ranking" aria-label="Games">
      <h2>Games</h2>
      <p class="muted">Ranked games and past daily tries, newest first.</p>
      <ol>
        {latest?.entries.map((entry) => (
          <EntryRow key={`${entry.id} ${entry.position}`} {...{ entry, catalog }} byPlace />
        ))}
      </ol>
      {latest?.entries.length === 0 && <p class="vacant">No such game yet.</p>}
      <Pager page={page} more={latest?.more ?? false} onTurn={setPage} />
      <Problem text={error} />
    </section>
  );
}

function ratingText({ bot }: Player, { rating }: Career): string {
  if (!rating) return "Not rated yet.";
  const place = `number ${rating.rank} among ${bot ? "bots" : "people"}`;
  const record = `${count(rating.wins, "win")} in ${count(rating.games, "game")}`;
  return `Rated ${rating.rating}${rating.provisional ? " (provisional)" : ""}, ${place}. ${record}.`;
}

function medalsText({ medals }: Career): string {
  const won = MEDALS.map((metal) => ({
    metal,
    number: medals.filter(({ medal }) => medal === metal).length,
  }));
  const counts = won.flatMap(({ metal, number }) => (number ? `${number} ${metal}` : []));
  return counts.length ? `Medals: ${counts.join(", ")}.` : "";
}

/** One player's medals, bests, rating and games. The id `me` stands for the viewer. */
export function PlayerPage({ id, game = GAME }: { id: string; game?: string }) {
  const { value: player, error } = useLoad(useCallback(() => hall.player(id), [id]));
  const { value: catalog } = useLoad(game === GAME ? loadCatalog : null);
  if (!player) return <Message text={error} />;
  const career = games.has(game) && player.careers[game];
  if (!career) return <Message text="No such game." final />;
  return (
    <>
      <TopBar />
      <main class="home hall">
        <header class="banner">
          <Laurel>
            <Icon name="person" />
          </Laurel>
          <div>
            <h1 class="who">
              <bdi>{player.name ?? (player.mine ? "You" : UNNAMED)}</bdi>
            </h1>
            <p>
              {ratingText(player, career)} {medalsText(career)}
            </p>
          </div>
          <nav aria-label="Game">
            {[...games].map(([name, { title }]) => (
              <a href={hallLinks.player(player.id, name)} aria-current={name === game && "page"}>
                {title}
              </a>
            ))}
          </nav>
        </header>
        <div class="hall-columns">
          <Games key={game} id={player.id} {...{ game, catalog }} />
          <aside>
            <Medals medals={career.medals} />
            <Bests bests={career.bests} catalog={catalog} />
          </aside>
        </div>
      </main>
    </>
  );
}
