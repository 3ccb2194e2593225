import type { ComponentChildren } from "preact";
import { useCallback, useState } from "preact/hooks";
import { Problem } from "../ui/Problem";
import { useLoad } from "../net/useLoad";
import { hallLinks } from "../ui/router";
import { count } from "../ui/words";
import { hall } from "./api";
import { Medal } from "./art";
import { Pager } from "./Pager";
import { UNNAMED } from "./words";

const LADDERS = {
  people: {
    title: "Ratings",
    about: "From ranked games between people.",
    vacant: "Nobody is rated yet. Invite a friend to a table.",
  },
  bots: {
    title: "Ratings of bots",
    about: "From ranked games in which a member's own bot had a seat.",
    vacant: "No bot is rated yet.",
  },
};

interface Props {
  game: string;
  ladder: keyof typeof LADDERS;
  children: ComponentChildren;
}

export function Ratings({ game, ladder, children }: Props) {
  const { title, about, vacant } = LADDERS[ladder];
  const [page, setPage] = useState(0);
  const load = useCallback(() => hall.ratings(game, ladder, page), [game, ladder, page]);
  const { latest, error } = useLoad(load);
  return (
    <div class="hall-columns">
      <section class="card ranking" aria-label="Ratings">
        <h2>{title}</h2>
        <p class="muted">
          {about} Everyone starts at 1000, and beating a stronger rival counts for more.
        </p>
        <ol>
          {latest?.ratings.map(({ rank, player, name, mine, rating, provisional, games, wins }) => (
            <li class={mine ? "standing mine" : "standing"}>
              <Medal rank={rank} />
              <span class="who">
                <a href={hallLinks.player(player, game)}>
                  <strong>{name ?? UNNAMED}</strong>
                </a>{" "}
                {mine && <i class="you">you</i>}
                <small>
                  {count(wins, "win")} in {count(games, "game")}
                  {provisional && " · provisional"}
                </small>
              </span>
              <b class="scored">{rating}</b>
            </li>
          ))}
        </ol>
        {latest?.ratings.length === 0 && <p class="vacant">{vacant}</p>}
        <Pager page={page} more={latest?.more ?? false} onTurn={setPage} />
        <Problem text={error} />
      </section>
      <aside>{children}</aside>
    </div>
  );
}
