import { games } from "../games";
import { Doors } from "./Doors";
import { Course } from "../lessons/Course";
import { OwnMeets } from "../meets/OwnMeets";
import { NoticesLink } from "../notices/NoticesLink";
import { DAILY, EDITOR, HALL, MEETS, PUZZLES, RULEBOOK } from "../ui/places";
import { api } from "../net/api";
import { Icon } from "../ui/Icon";
import { Listing } from "./Listing";
import { Lobby } from "../online/Lobby";
import { useMe } from "../online/me";
import { OpenRecord } from "./OpenRecord";
import { Problem } from "../ui/Problem";
import { links } from "../ui/router";
import { Shelf } from "../ui/Shelf";
import { wasSignedOut } from "../net/http";
import { TopBar } from "../table/TopBar";
import type { TableListing } from "../net/types";
import { usePoll } from "../net/usePoll";
import { count } from "../ui/words";

export function Home() {
  const me = useMe();
  const club = me?.local === false;
  const { latest: tables, error } = usePoll(api.tables, club ? me.your_move.join() : "");
  const isDue = ({ id }: TableListing) => club && me.your_move.includes(id);
  const rows = ({ over }: { over: boolean }) =>
    tables
      ?.filter((table) => table.over === over && table.status !== "cancelled")
      .toSorted((one, other) => Number(isDue(other)) - Number(isDue(one)))
      .map((table) => <Listing key={table.id} table={table} due={isDue(table)} />);
  const due = tables?.filter(isDue) ?? [];
  return (
    <>
      <TopBar tools={<NoticesLink />} />
      <main class="home">
        {club && !me.name && wasSignedOut() && (
          <p class="note risk">
            The server no longer knows this browser, perhaps because your private link was replaced.
            Open the new link to get your games back.
          </p>
        )}
        {due[0] && (
          <a class="button golden" href={links.table(due[0].id)}>
            It is your move in {count(due.length, "game")} <Icon name="next" />
          </a>
        )}
        <Course hasPlayed={!!tables?.length} />
        <div class="heroes">
          {[...games].map(([name, game]) => (
            <section class="hero" key={name}>
              {game.cover()}
              <div>
                <h1>{game.title}</h1>
                <p>{game.pitch}</p>
                <div class="row">
                  <a class="button primary large" href={links.setup(name)}>
                    {game.invitation ?? "New game"}
                  </a>
                  {club && (
                    <a class="button large second" href={links.withFriend(name)}>
                      Play a friend
                    </a>
                  )}
                </div>
              </div>
            </section>
          ))}
        </div>
        <Doors places={[PUZZLES, DAILY, HALL]} />
        <Doors places={club ? [MEETS, RULEBOOK, EDITOR] : [RULEBOOK, EDITOR]} />
        <Problem text={error} />
        <div class="shelves">
          <Shelf
            title="In progress"
            empty="Every order is saved. A game you leave will wait for you here."
            rows={rows({ over: false })}
          />
          {club && <OwnMeets unlessNone />}
          {club && <Lobby mine={tables?.map(({ id }) => id) ?? []} />}
          <Shelf
            title="Finished"
            empty="Your scores and replays will be kept here."
            rows={rows({ over: true })}
          />
          <OpenRecord />
        </div>
        <p>
          Playing on a real table? <a href={links.print()}>Print the rink, score sheet and cards</a>
          .
        </p>
        <footer class="muted">
          Wardroom is an unofficial fan project, not made or endorsed by any game's publisher.{" "}
          {[...games.values()].map((game) => game.credit).join(" ")} The art and wording are our
          own. <a href="/licenses.txt">Licences of the libraries and typeface</a>.
        </footer>
      </main>
    </>
  );
}
