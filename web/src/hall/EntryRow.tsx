import { SeatTag } from "../olympics/panels/SeatTag";
import type { Catalog } from "../olympics/types";
import { Icon } from "../ui/Icon";
import { hallLinks, links } from "../ui/router";
import { why } from "../ui/Why";
import { allOf, oneTo } from "../ui/words";
import { Emblem, EventIcon, Medal } from "./art";
import type { Entry, HallSeat } from "./types";
import { briefDay, UNNAMED } from "./words";

interface Props {
  entry: Entry;
  catalog: Catalog | null;
}

const nameOf = (seat: HallSeat) => seat.name ?? seat.seat;

/** Who earned which point in which turn. */
function Scorecard({ entry, catalog }: Props) {
  if (!catalog) return null;
  const turns = oneTo(catalog.options.turns);
  const seats = entry.seats.map(({ seat }) => seat);
  const cell = (event: string, turn: number) => {
    const point = entry.points.find((earned) => earned.event === event && earned.turn === turn);
    const by = entry.seats.find(({ seat }) => seat === point?.seat);
    if (!point || !by) return <td class="muted">–</td>;
    const told = `${nameOf(by)}, on turn ${turn}, impulse ${point.impulse}.`;
    return (
      <td aria-label={told} {...why(told, "olympics/7.1")}>
        {seats.length > 1 ? <SeatTag seats={seats} seat={by.seat} brief /> : <Icon name="star" />}
      </td>
    );
  };
  return (
    <table class="scorecard" aria-label="Points by turn">
      <thead>
        <tr>
          <th>Turn</th>
          {turns.map((turn) => (
            <th>{turn}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {catalog.events.map(({ id, name }) => (
          <tr>
            <th scope="row">
              <EventIcon id={id} catalog={catalog} /> {name}
            </th>
            {turns.map((turn) => cell(id, turn))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Field({ seats, game }: { seats: HallSeat[]; game: string }) {
  const names = seats.map(({ seat }) => seat);
  return (
    <ol class="stack" aria-label="Final places">
      {[...seats]
        .sort((one, other) => one.place - other.place)
        .map((finisher) => (
          <li class="row">
            <Medal rank={finisher.place} />
            <SeatTag seats={names} seat={finisher.seat} />
            <span class="who">
              {finisher.player && (
                <a href={hallLinks.player(finisher.player, game)}>{finisher.name ?? UNNAMED}</a>
              )}
              <small>{finisher.ship_name}</small>
            </span>
            <b>{finisher.score}</b>
          </li>
        ))}
    </ol>
  );
}

/** With `byPlace`, the entry's rank is its seat's place in that game, and a game alone shows none. */
export function EntryRow({ entry, catalog, byPlace }: Props & { byPlace?: boolean }) {
  const { id, game, seats, source } = entry;
  const seat = seats[entry.position];
  if (!seat) return null;
  const rivals = seats.filter((other) => other !== seat).map(nameOf);
  const name = seat.name ?? (rivals.length ? seat.seat : UNNAMED);
  const facts = [
    seat.ship_name,
    rivals.length > 0 && `against ${allOf(rivals)}`,
    rivals.length > 0 && entry.entered_by && `entered by ${entry.entered_by}`,
    briefDay(entry.finished),
  ];
  return (
    <li class={seat.mine ? "foldable mine" : "foldable"}>
      <details>
        <summary class="standing">
          {byPlace && !rivals.length ? <b class="medal" /> : <Medal rank={entry.rank} />}
          <Emblem ship={seat.ship} catalog={catalog} />
          <span class="who">
            <strong>{name}</strong> {seat.mine && <i class="you">you</i>}
            <small>{facts.filter(Boolean).join(" · ")}</small>
          </span>
          <b class="scored">{entry.score}</b>
          <Icon name="next" />
        </summary>
        <div class="unfolded">
          <Scorecard entry={entry} catalog={catalog} />
          {rivals.length > 0 && <Field seats={seats} game={game} />}
          {!rivals.length && !byPlace && seat.player && (
            <a href={hallLinks.player(seat.player, game)}>{name}'s medals, bests and games</a>
          )}
        </div>
      </details>
      <a
        class="button watch"
        href={source === "uploaded" ? hallLinks.upload(id) : links.table(id)}
        aria-label={`Replay of ${name}'s game`}
      >
        <Icon name="play" /> <span>Replay</span>
      </a>
    </li>
  );
}
