import { Pager } from "../hall/Pager";
import type { MeetGameRow, MeetSeat, MeetView } from "../net/schema";
import { useTask } from "../net/useTask";
import { hasLeft } from "../online/HeatNote";
import { Confirm } from "../ui/Confirm";
import { Icon } from "../ui/Icon";
import { Problem } from "../ui/Problem";
import { links } from "../ui/router";
import { allOf } from "../ui/words";
import { type Command, GAMES_A_PAGE } from "./api";
import { GAME_STATES, gameTitle, nameOf } from "./words";

function seatText(meet: MeetView, game: MeetGameRow, seat: MeetSeat): string {
  const isUnderWay = game.state === "waiting" || game.state === "playing";
  if (isUnderWay && hasLeft(meet, seat)) return "left";
  if (seat.score === null) return seat.awaited && game.seats.length > 1 ? "awaited" : "";
  if (seat.place === null) return "absent";
  return game.state === "walkover" ? "walkover" : String(seat.score);
}

function Game({ meet, game, onVoid }: { meet: MeetView; game: MeetGameRow; onVoid(): void }) {
  const title = gameTitle(meet, game);
  const names = allOf(game.seats.map(nameOf));
  const seats = game.seats.toSorted((one, other) => (one.place ?? 99) - (other.place ?? 99));
  const isOwn = game.seats.some((seat) => seat.entrant === meet.me?.entrant);
  const isSealed = meet.format.kind === "solitaire" && meet.status === "open";
  const way = game.state === "finished" && !isSealed ? "Replay" : isOwn ? "Open" : "Watch";
  const hasWinner = game.seats.length > 1 && game.state === "finished";
  const mayVoid = meet.is_organiser && meet.status === "open" && game.state !== "void";
  return (
    <li class="meet-row">
      <span class="what">
        <strong>{title}</strong>
        <small>{GAME_STATES[game.state]}</small>
      </span>
      <ul class="who">
        {seats.map((seat) => (
          <li class="split">
            <span>
              <bdi>{nameOf(seat)}</bdi>{" "}
              {hasWinner && seat.place === 1 && <i class="you won">won</i>}{" "}
              <span class="muted">{seat.ship}</span>
            </span>
            <b>{seatText(meet, game, seat)}</b>
          </li>
        ))}
      </ul>
      {game.table && (
        <a class="button" href={links.table(game.table)} aria-label={`${way}: ${title}, ${names}`}>
          <Icon name={way === "Replay" ? "play" : "eye"} /> {way}
        </a>
      )}
      {mayVoid && (
        <Confirm
          label="Void…"
          warning={`${title} of ${names} will count for nobody, and is not played again. This cannot be undone.`}
          yes="Void it"
          onConfirm={onVoid}
        />
      )}
    </li>
  );
}

interface Props {
  meet: MeetView;
  command: Command;
  page: number;
  onTurn(page: number): void;
}

/** The meet's attempts or heats, newest first. */
export function Games({ meet, command, page, onTurn }: Props) {
  const { run, error } = useTask();
  const { total, rows } = meet.games;
  if (!total) return null;
  return (
    <section class="card" aria-label="Games">
      <h2>Games</h2>
      {meet.format.kind === "solitaire" && meet.status === "open" && (
        <p class="muted">Replays open at the close, since others have these storms to come.</p>
      )}
      <Problem text={error} />
      <ol>
        {rows.map((game) => (
          <Game
            key={game.number}
            {...{ meet, game }}
            onVoid={() => run(() => command(`games/${game.number}/void`))}
          />
        ))}
      </ol>
      <Pager page={page} more={(page + 1) * GAMES_A_PAGE < total} onTurn={onTurn} />
    </section>
  );
}
