import { useCallback, useState } from "preact/hooks";
import type { Catalog } from "../olympics/types";
import { Problem } from "../ui/Problem";
import { useLoad } from "../net/useLoad";
import { hall } from "./api";
import { Emblem } from "./art";
import { EntryRow } from "./EntryRow";
import { Pager } from "./Pager";
import type { Records1998, Wing } from "./types";

interface Props {
  wing: Wing;
  event: string;
  ship: string;
  title: string;
  about: string;
  old: Records1998 | null;
  catalog: Catalog | null;
}

function Row1998({ old, event, catalog }: Pick<Props, "event" | "catalog"> & { old: Records1998 }) {
  return (
    <li class="standing of-1998">
      <b class="medal">’98</b>
      <Emblem ship={old.ship} catalog={catalog} />
      <span class="who">
        <strong>The record of 1998</strong>
        <small>By Orion{event === "all-around" && `: ${old.all_around}`}</small>
      </span>
      <b class="scored">{old.scores[event]}</b>
    </li>
  );
}

/** One event's scores, with that of 1998 in its place among them. */
export function Board({ wing, event, ship, title, about, old, catalog }: Props) {
  const [page, setPage] = useState(0);
  const load = useCallback(async () => {
    const { entries, more } = await hall.board(wing, event, ship, page);
    const before = page && old ? await hall.board(wing, event, ship, page - 1) : null;
    const beatenSoFar = !before || (before.entries.at(-1)?.score ?? 0) > (old?.scores[event] ?? 0);
    return { entries, more, beatenSoFar };
  }, [wing, event, ship, page, old]);
  const { latest, error } = useLoad(load);
  const entries = latest?.entries ?? [];
  const rows = entries.map((entry) => (
    <EntryRow key={`${entry.id} ${entry.position}`} entry={entry} catalog={catalog} />
  ));
  if (latest && old && [old.ship, ""].includes(ship)) {
    const above = entries.filter(({ score }) => score > (old.scores[event] ?? 0)).length;
    // If every score on a full page beats the 1998 record, that goes on the next page.
    const due = above > 0 ? above < entries.length || !latest.more : latest.beatenSoFar;
    if (due) rows.splice(above, 0, <Row1998 key="1998" {...{ old, event, catalog }} />);
  }
  return (
    <section class="card ranking" aria-label="Scores">
      <h2>{title}</h2>
      <p class="muted">{about}</p>
      <ol>{rows}</ol>
      {latest && !entries.length && (
        <p class="vacant">No score here yet. The first could be yours.</p>
      )}
      <Pager page={page} more={latest?.more ?? false} onTurn={setPage} />
      <Problem text={error} />
    </section>
  );
}
