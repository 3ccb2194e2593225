import type { ComponentChildren } from "preact";
import { useCallback, useState } from "preact/hooks";
import { Problem } from "../ui/Problem";
import { useLoad } from "../net/useLoad";
import { count } from "../ui/words";
import { hall } from "./api";
import { Medal } from "./art";
import { Pager } from "./Pager";
import { UNNAMED } from "./words";

export function Ratings({ game, children }: { game: string; children: ComponentChildren }) {
  const [page, setPage] = useState(0);
  const { latest, error } = useLoad(useCallback(() => hall.ratings(game, page), [game, page]));
  return (
    <div class="hall-columns">
      <section class="card ranking" aria-label="Ratings">
        <h2>Ratings</h2>
        <p class="muted">
          From ranked games between people. Everyone starts at 1000, and beating a stronger rival
          counts for more.
        </p>
        <ol>
          {latest?.ratings.map(({ rank, name, mine, rating, provisional, games, wins }) => (
            <li class={mine ? "standing mine" : "standing"}>
              <Medal rank={rank} />
              <span class="who">
                <strong>{name ?? UNNAMED}</strong> {mine && <i class="you">you</i>}
                <small>
                  {count(wins, "win")} in {count(games, "game")}
                  {provisional && " · provisional"}
                </small>
              </span>
              <b class="scored">{rating}</b>
            </li>
          ))}
        </ol>
        {latest?.ratings.length === 0 && (
          <p class="vacant">Nobody is rated yet. Invite a friend to a table.</p>
        )}
        <Pager page={page} more={latest?.more ?? false} onTurn={setPage} />
        <Problem text={error} />
      </section>
      <aside>{children}</aside>
    </div>
  );
}
