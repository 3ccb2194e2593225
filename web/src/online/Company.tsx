import { useEffect, useState } from "preact/hooks";
import { Icon } from "../ui/Icon";
import { links } from "../ui/router";
import { seatColour } from "../table/seats";
import { type Session, useSitting } from "../table/session";
import { why } from "../ui/Why";
import { allOf } from "../ui/words";
import { KeepLink } from "./KeepLink";
import { useMe } from "./me";
import { whyWatching } from "./watching";
import { nameAt, occupantName, timeText } from "./words";

const LOW_SECONDS = 30;
const GONE = { resigned: "resigned", left: "left", time: "out of time", silence: "absent" };

/** The server keeps the time. This only counts down from its last answer. */
function SeatClock({ left, since }: { left: number; since: number | null }) {
  const [, tick] = useState(0);
  useEffect(() => {
    if (since === null) return;
    const timer = setInterval(() => tick(Date.now()), 250);
    return () => clearInterval(timer);
  }, [since]);
  const now = since === null ? left : left - (Date.now() - since) / 1000;
  return <time class={now < LOW_SECONDS ? "low" : ""}>{timeText(now)}</time>;
}

function Seat({ session, seat }: { session: Session; seat: string }) {
  const { table, heard } = session;
  const player = table.players[seat];
  if (!player) return null;
  const left = table.clock?.left[seat];
  const resigned = table.resigned.includes(seat);
  const cause = table.outcome
    ? table.outcome.gone[seat]
    : (player.left ?? (resigned && "resigned"));
  const gone = cause && GONE[cause];
  const due = table.waiting.includes(seat);
  const notes = [
    table.my_seats.includes(seat) && "you",
    gone,
    gone && player.bot && !table.over && "a bot plays",
    table.seats.length > 1 && table.outcome?.winners.includes(seat) && "won",
    due && "to move",
  ];
  return (
    <li class={due ? "due" : ""} style={seatColour(table.seats, seat)}>
      <span>
        <b>
          <bdi>{occupantName(player)}</bdi>
        </b>
        <small>{[seat, ...notes].filter(Boolean).join(" · ")}</small>
      </span>
      {left !== undefined && !gone && (
        <SeatClock left={left} since={table.clock?.running.includes(seat) ? heard : null} />
      )}
    </li>
  );
}

/** News for the player, which they can put away. */
function Notice({ text }: { text: string }) {
  const [read, setRead] = useState<string>();
  if (read === text) return null;
  return (
    <div class="row request" role="status">
      <span>{text}</span>
      <button onClick={() => setRead(text)}>OK</button>
    </div>
  );
}

function TakeBack({ table, busy, command }: Session) {
  const { takeback, my_seats, decision } = table;
  if (!takeback) {
    const refused = table.takeback_refused;
    if (refused && my_seats.includes(refused.seat))
      return <Notice text={`${nameAt(table, refused.by)} refused your take-back.`} />;
    if (!table.can_ask_takeback) return null;
    return (
      <button
        aria-label="Ask to take back"
        disabled={busy}
        onClick={() => void command("takeback", { decision })}
        {...why(
          "Ask your rivals to let you take back your last move. Never past a roll or a reveal.",
        )}
      >
        <Icon name="undo" /> <span class="label">Take back</span>
      </button>
    );
  }
  const { number, seat, waiting } = takeback;
  const answer = ({ accept, by }: { accept: boolean; by?: string }) =>
    void command("takeback/answer", { number, accept }, by);
  const asked = waiting.find((rival) => my_seats.includes(rival));
  const names = allOf(waiting.map((rival) => nameAt(table, rival)));
  return (
    <div class="row request" role="alert">
      <span>
        {asked
          ? `${nameAt(table, seat)} asks to take back a move.`
          : `Take-back: waiting for ${names}.`}
      </span>
      {asked && <button onClick={() => answer({ accept: true, by: asked })}>Allow</button>}
      <button
        onClick={() => answer({ accept: false, by: asked ?? seat })}
        hidden={!asked && !my_seats.includes(seat)}
      >
        {asked ? "Refuse" : "Withdraw"}
      </button>
    </div>
  );
}

/** The people at an online table, with their clocks and requests. */
export function Company() {
  const session = useSitting();
  const me = useMe();
  if (!session?.table.online) return null;
  const { table, moment } = session;
  const next = me?.your_move.find((id) => id !== table.id);
  const seated = table.my_seats.length > 0;
  const inPlay = seated && !table.over && !moment;
  const isLast = inPlay && table.my_seats.some((seat) => table.on_leaving[seat] === "win");
  const unseated = whyWatching(table, me);
  return (
    <section class="company" aria-label="Players">
      <ul tabindex={0}>
        {table.seats.map((seat) => (
          <Seat key={seat} session={session} seat={seat} />
        ))}
      </ul>
      {!seated && (
        <span class="row muted">
          <Icon name="eye" /> <span class="label">You are watching</span>
        </span>
      )}
      {unseated && <Notice text={unseated} />}
      {isLast && <Notice text="Everyone else has gone. You win, whether you play on or leave." />}
      {inPlay && !isLast && !table.takeback && !table.takeback_refused && (
        <KeepLink table={table} look="row request" />
      )}
      {inPlay && <TakeBack {...session} />}
      {next && !table.your_move && (
        <a class="button" href={links.table(next)} aria-label="Next game: your move">
          <span class="label">Next game</span> <Icon name="next" />
        </a>
      )}
    </section>
  );
}
