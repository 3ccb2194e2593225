import { useState } from "preact/hooks";
import { games } from "../games";
import { Doors } from "../hall/Doors";
import { api } from "./api";
import { Icon } from "./Icon";
import { OpenRecord } from "./OpenRecord";
import { Problem } from "./Problem";
import { links } from "./router";
import { TopBar } from "./TopBar";
import type { Replay, TableListing } from "./types";
import { useLoad } from "./useLoad";
import { count } from "./words";

const SHORT_LIST = 5;
const dates = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

function Listing({ table }: { table: TableListing }) {
  const standing = table.over ? !table.ranked && "unranked" : `turn ${Math.max(1, table.turn)}`;
  const facts = [
    standing,
    table.hinted.length > 0 && "hinted",
    dates.format(new Date(table.updated)),
  ];
  const scores = Object.values(table.scores);
  return (
    <a href={links.table(table.id)}>
      <span>
        <strong>{table.summary.title}</strong>
        <small>{facts.filter(Boolean).join(" · ")}</small>
      </span>
      <b>{scores.length === 2 ? scores.join(" – ") : count(Math.max(...scores), "point")}</b>
      <Icon name="next" />
    </a>
  );
}

function TableList(props: { title: string; empty: string; tables: TableListing[] | undefined }) {
  const { title, empty, tables } = props;
  const [length, setLength] = useState(SHORT_LIST);
  return (
    <section class="card table-list" aria-label={title}>
      <h2>{title}</h2>
      {tables?.slice(0, length).map((table) => (
        <Listing key={table.id} table={table} />
      ))}
      {tables?.length === 0 && <p class="muted">{empty}</p>}
      {tables && tables.length > length && (
        <button onClick={() => setLength(Infinity)}>Show all {tables.length}</button>
      )}
    </section>
  );
}

export function Home({ onOpen }: { onOpen(replay: Replay): void }) {
  const { value: tables, error } = useLoad(api.tables);
  return (
    <>
      <TopBar />
      <main class="home">
        <div class="heroes">
          {[...games].map(([name, game]) => (
            <section class="hero" key={name}>
              {game.cover()}
              <div>
                <h1>{game.title}</h1>
                <p>{game.pitch}</p>
                <a class="button primary large" href={links.setup(name)}>
                  {game.invitation ?? "New game"}
                </a>
              </div>
            </section>
          ))}
        </div>
        <Doors />
        <Problem text={error} />
        <div class="shelves">
          <TableList
            title="In progress"
            empty="Every order is saved. A game you leave will wait for you here."
            tables={tables?.filter((table) => !table.over)}
          />
          <TableList
            title="Finished"
            empty="Your scores and replays will be kept here."
            tables={tables?.filter((table) => table.over)}
          />
          <OpenRecord onOpen={onOpen} />
        </div>
        <footer class="muted">
          Wardroom is an unofficial fan project, not made or endorsed by any game's publisher.{" "}
          {[...games.values()].map((game) => game.credit).join(" ")} The art and wording are our
          own. <a href="/licenses.txt">Licences of the libraries and typeface</a>.
        </footer>
      </main>
    </>
  );
}
