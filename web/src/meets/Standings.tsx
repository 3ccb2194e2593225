import { useState } from "preact/hooks";
import type { MeetStanding, MeetView } from "../net/schema";
import { Icon } from "../ui/Icon";
import { Medal } from "../ui/Podium";
import { meets } from "./api";
import { Ceremony } from "./Ceremony";
import { nameOf, scoringText } from "./words";

const SHORT_LIST = 16;

function Row({ row, isOwn, hasFinal }: { row: MeetStanding; isOwn: boolean; hasFinal: boolean }) {
  return (
    <tr class={isOwn ? "mine" : ""}>
      <td>{row.medal ? <Medal medal={row.medal} /> : row.rank}</td>
      <th scope="row">
        <bdi>{nameOf(row)}</bdi> {isOwn && <i class="you">you</i>}
      </th>
      {hasFinal && <td>{row.final_place}</td>}
      {row.tiebreak !== null && <td class="muted">{row.tiebreak}</td>}
      <td class="scored">{row.score}</td>
    </tr>
  );
}

function Ranking({ meet, rows }: { meet: MeetView; rows: MeetStanding[] }) {
  const [showsAll, setShowsAll] = useState(false);
  const own = meet.me?.entrant;
  const shown = rows.filter((row, place) => showsAll || place < SHORT_LIST || row.entrant === own);
  const hasFinal = rows.some((row) => row.final_place !== null);
  const hasTiebreak = rows.some((row) => row.tiebreak !== null);
  return (
    <>
      <table class="meet-ranking">
        <thead>
          <tr>
            <th scope="col">Place</th>
            <th scope="col">Entrant</th>
            {hasFinal && <th scope="col">In final</th>}
            {hasTiebreak && <th scope="col">Scored</th>}
            <th scope="col">Points</th>
          </tr>
        </thead>
        <tbody>
          {shown.map((row) => (
            <Row key={row.entrant} row={row} isOwn={row.entrant === own} hasFinal={hasFinal} />
          ))}
        </tbody>
      </table>
      {shown.length < rows.length && (
        <button onClick={() => setShowsAll(true)}>Show all {rows.length}</button>
      )}
    </>
  );
}

/** While the meet is open, the all-around. Then each event, with its podium. */
export function Standings({ meet }: { meet: MeetView }) {
  const [chosen, setChosen] = useState(0);
  const isClosed = meet.status === "closed";
  const event = meet.events[chosen];
  if (!event) return null;
  const rows = meet.standings[event.id] ?? [];
  const hasEvents = meet.events.length > 1;
  return (
    <section class="card" aria-label="Standings">
      <h2>{isClosed ? "Results" : "Standings"}</h2>
      {isClosed && hasEvents && (
        <div class="row meet-events" role="group" aria-label="Event">
          {meet.events.map(({ name }, index) => (
            <button aria-pressed={index === chosen} onClick={() => setChosen(index)}>
              {name}
            </button>
          ))}
        </div>
      )}
      {isClosed && rows.length > 0 && <Ceremony key={event.id} meet={meet} event={event} />}
      {rows.length ? (
        <Ranking meet={meet} rows={rows} />
      ) : (
        <p class="vacant">{isClosed ? "No game counted." : "No game has counted yet."}</p>
      )}
      <small>
        {scoringText(meet, chosen === 0)}
        {!isClosed && hasEvents && " Each event's standings are shown at the close."}
      </small>
      {rows.length > 0 && (
        <a class="button" href={meets.csvLink(meet.id)} download={`${meet.name} - standings.csv`}>
          <Icon name="download" /> Standings as CSV
        </a>
      )}
    </section>
  );
}
