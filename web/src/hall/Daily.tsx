import { useCallback, useState } from "preact/hooks";
import type { Catalog } from "../olympics/types";
import { loadCatalog } from "../olympics/view";
import { messageOf } from "../net/http";
import { ensureNameInClub } from "../online/Name";
import { Icon } from "../ui/Icon";
import { Message } from "../table/Message";
import { Problem } from "../ui/Problem";
import { go, hallLinks, links } from "../ui/router";
import { TopBar } from "../table/TopBar";
import { useLoad } from "../net/useLoad";
import { count } from "../ui/words";
import { daily } from "./api";
import { Emblem, Medal } from "./art";
import { Laurel } from "../ui/Laurel";
import { Pager } from "./Pager";
import { Share } from "./Share";
import type { Day } from "./types";
import { useDay } from "./useDay";
import { againstPar, briefDay, dayText, timeLeft, UNNAMED } from "./words";

function Entrance({ day }: { day: Day }) {
  const [error, setError] = useState<string | null>(null);
  const { mine, today } = day;
  const start = (make: (day: string) => Promise<string>) => () =>
    make(day.day).then(
      (id) => go(links.table(id)),
      (why) => setError(messageOf(why)),
    );
  const startTry = () =>
    ensureNameInClub().then(
      (named) => (named ? start(daily.try)() : undefined),
      (why) => setError(messageOf(why)),
    );
  const unfinished = mine?.table && mine.score === null;
  return (
    <section class="card" aria-label="Your try">
      <h2>{today || mine ? "Your try" : "This day is over"}</h2>
      {today && !mine && (
        <>
          <p>
            Everyone flies this ship through the same storms, with ice dice of their own. You have
            one try, with no hints or rewinds. Finish it by midnight UTC.
          </p>
          <button class="golden" onClick={() => void startTry()}>
            Start my try
          </button>
        </>
      )}
      {mine?.share && mine.score !== null && (
        <>
          <p>
            <b class="scored">{count(mine.score, "point")}</b>
            <small>
              Place {mine.rank} of {day.players}
              {day.par !== null && `, ${againstPar(mine.score, day.par)}`}
            </small>
          </p>
          <Share text={mine.share} />
        </>
      )}
      {mine && !mine.table && <p class="note">The operator has removed your try.</p>}
      {unfinished && !today && (
        <p class="note">It was not finished by midnight, so it does not count.</p>
      )}
      {unfinished && (
        <a class={today ? "button golden" : "button"} href={links.table(mine.table ?? "")}>
          {today ? "Carry on" : "Open my try"}
        </a>
      )}
      {!today && (
        <button class="primary" onClick={start(daily.practise)}>
          Practise these storms
        </button>
      )}
      {!today && day.par !== null && (
        <a class="button" href={hallLinks.coach(day.day)}>
          <Icon name="eye" /> Watch the coach
        </a>
      )}
      {day.storm_seed && (
        <details>
          <summary>Storm seed</summary>
          <small class="seed">{day.storm_seed}</small>
        </details>
      )}
      <Problem text={error} />
    </section>
  );
}

function PastDays({ shown, catalog }: { shown: string; catalog: Catalog | null }) {
  const [page, setPage] = useState(0);
  const { latest, error } = useLoad(useCallback(() => daily.days(page), [page]));
  return (
    <section class="card by-ship" aria-label="All days">
      <h2>All days</h2>
      {latest?.days.map(({ day, ship, ship_name, rules, par, best, players }) => (
        <a
          class="button standing"
          href={hallLinks.daily(day)}
          aria-current={day === shown && "page"}
        >
          <Emblem ship={ship} catalog={catalog} />
          <span class="who">
            {briefDay(day)}
            <small>
              {ship_name} · {count(players, "player")}
              {par !== null && ` · par ${par}`}
              {catalog && rules !== catalog.rules && ` · rules version ${rules}`}
            </small>
          </span>
          <b class="scored">{best ?? "–"}</b>
        </a>
      ))}
      <Pager page={page} more={latest?.more ?? false} onTurn={setPage} />
      <Problem text={error} />
    </section>
  );
}

export function Daily({ wanted }: { wanted: string }) {
  const [page, setPage] = useState(0);
  const { day, error } = useDay(wanted, page);
  const { value: catalog } = useLoad(loadCatalog);
  if (!day) return <Message text={error} />;
  return (
    <>
      <TopBar />
      <main class="home hall daily">
        <header class="banner">
          <Laurel>
            <Emblem ship={day.ship} catalog={catalog} />
          </Laurel>
          <div>
            <p class="eyebrow">{dayText(day.day)}</p>
            <h1>Daily challenge</h1>
            <p>
              <strong>{day.ship_name}.</strong>{" "}
              {catalog?.ships.find(({ id }) => id === day.ship)?.blurb}
              {catalog &&
                day.rules !== catalog.rules &&
                ` This day has version ${day.rules} of the rules.`}
            </p>
          </div>
          <dl>
            <div>
              <dt>Coach's par</dt>
              <dd>{day.par ?? <small>on the ice…</small>}</dd>
            </div>
            <div>
              <dt>Best</dt>
              <dd>{day.best ?? "–"}</dd>
            </div>
            {day.today && (
              <div>
                <dt>Ends in</dt>
                <dd>{timeLeft(day.seconds_left)}</dd>
              </div>
            )}
          </dl>
        </header>
        <Problem text={error} />
        <div class="day-columns">
          <Entrance key={day.day} day={day} />
          <section class="card ranking" aria-label="Standings">
            <h2>Standings</h2>
            {day.today && <p class="muted">Replays and the coach's game open when the day ends.</p>}
            <ol>
              {day.standings.map(({ rank, name, mine, score, table }) => (
                <li class={mine ? "standing mine" : "standing"}>
                  <Medal rank={rank} />
                  <span class="who">
                    <strong>{name ?? UNNAMED}</strong> {mine && <i class="you">you</i>}
                    <small>{againstPar(score, day.par)}</small>
                  </span>
                  <b class="scored">{score}</b>
                  {table && (
                    <a
                      class="button watch"
                      href={links.table(table)}
                      aria-label={`Replay of ${name ?? UNNAMED}'s game`}
                    >
                      <Icon name="play" /> <span>Replay</span>
                    </a>
                  )}
                </li>
              ))}
            </ol>
            {!day.players && (
              <p class="vacant">Nobody {day.today ? "has finished yet" : "finished a try"}.</p>
            )}
            <Pager page={page} more={day.more} onTurn={setPage} />
          </section>
          <PastDays
            key={`${day.day} ${day.par} ${day.players}`}
            shown={day.day}
            catalog={catalog}
          />
        </div>
      </main>
    </>
  );
}
