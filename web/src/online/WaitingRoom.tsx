import { useCallback, useEffect, useState } from "preact/hooks";
import { api } from "../net/api";
import { Confirm } from "../ui/Confirm";
import { ChoiceField } from "../ui/fields";
import { Icon } from "../ui/Icon";
import { Problem } from "../ui/Problem";
import { links } from "../ui/router";
import { seatColour } from "../table/seats";
import { TopBar } from "../table/TopBar";
import type { Table } from "../net/types";
import type { GameModule } from "../table/gameModule";
import type { Session } from "../table/session";
import { useLoad } from "../net/useLoad";
import { useTask } from "../net/useTask";
import { count } from "../ui/words";
import { Chat } from "./Chat";
import { contributionTo } from "./fairness";
import { HeatNote, useHeat } from "./HeatNote";
import { KeepLink } from "./KeepLink";
import { whyWatching } from "./watching";
import { useMe } from "./me";
import { ensureName } from "./Name";
import { OwnChoice } from "./OwnChoice";
import { FriendsLink, Invitation, LoopbackWarning, TableLink } from "./Invitations";
import { dropInvitation, invitationTo } from "../net/secrets";
import { botName, controlText, occupantName, offeredBots, usualBot } from "./words";

function FillWithBots({ session, seats }: { session: Session; seats: string[] }) {
  const { game } = session.table;
  const load = useCallback(() => api.catalog<{ bots: string[] }>(game), [game]);
  const bots = offeredBots(useLoad(load).value?.bots ?? []);
  const [chosen, setBot] = useState<string>();
  const bot = chosen ?? usualBot(bots);
  const fill = async () => {
    for (const seat of seats) await session.command("bots", { seat, bot });
  };
  return (
    <div class="row spread">
      <ChoiceField
        label="Tired of waiting?"
        value={bot}
        choices={bots.map((botId) => [botId, botName(botId)])}
        onChange={setBot}
      />
      <button disabled={session.busy} onClick={() => void fill()}>
        Fill with bots
      </button>
    </div>
  );
}

function termsText({ online, ranked, meet }: Table): string {
  const cause = online?.clock ? "runs out of time or leaves" : "leaves";
  const fate = online?.absent === "bot" ? "is replaced by a bot" : "resigns";
  const rank = ranked ? "Ranked" : "Unranked";
  const who = meet ? "A player" : "Once everyone has moved, a player";
  return `${controlText(online?.clock ?? null)}. ${rank}. ${who} who ${cause} ${fate}.`;
}

/** What a seat will play with, as far as the viewer may know. */
function choiceText({ players, chosen, online }: Table, seat: string): string | undefined {
  const { ready, bot } = players[seat] ?? {};
  if (!online?.choices) return chosen[seat]?.text;
  if (!ready) return undefined;
  return chosen[seat]?.text ?? (bot ? undefined : "Hidden until all are ready");
}

interface SeatProps {
  session: Session;
  seat: string;
  /** Whether the maker is offered a link to this seat alone. */
  hasOwnLink: boolean;
  /** Whether its player has left the meet of which this is a heat. */
  hasLeft: boolean;
  onSit(): void;
}

function SeatRow({ session: { table, busy }, seat, hasOwnLink, hasLeft, onSit }: SeatProps) {
  const player = table.players[seat];
  if (!player) return null;
  const { vacant, ready } = player;
  const seated = table.my_seats.length > 0;
  return (
    <li class="card seat-choice" style={seatColour(table.seats, seat)}>
      <div class="row spread">
        <span>
          <b class={vacant ? "muted" : ""}>
            <bdi>{occupantName(player)}</bdi>
            {table.my_seats.includes(seat) && " (you)"}
          </b>
          <small>{[seat, !hasLeft && choiceText(table, seat)].filter(Boolean).join(" · ")}</small>
        </span>
        {hasLeft ? (
          <span class="muted">Withdrawn</span>
        ) : ready ? (
          <span class="row ready">
            <Icon name="check" /> Ready
          </span>
        ) : vacant === "open" && !seated ? (
          <button class="primary" disabled={busy} onClick={onSit}>
            Sit as {seat}
          </button>
        ) : (
          <span class="muted">{table.online?.choices && !vacant ? "Choosing…" : "Waiting…"}</span>
        )}
      </div>
      {hasOwnLink && (
        <details>
          <summary>A link for this seat alone</summary>
          <div class="stack">
            <Invitation table={table} seat={seat} seats={`${seat} alone`} />
          </div>
        </details>
      )}
      {vacant === "open" && (seated || table.is_maker) && (
        <FriendsLink link={links.table(table.id)} seats={seat} />
      )}
    </li>
  );
}

/** What the maker and the seated can do instead of waiting. */
function WaysOut({ session }: { session: Session }) {
  const { table, command } = session;
  const people = table.seats.filter((seat) => !table.players[seat]?.bot);
  const late = people.filter(
    (seat) => !table.players[seat]?.ready && !table.my_seats.includes(seat),
  );
  const empty = late.filter((seat) => table.players[seat]?.vacant);
  // Someone who is still choosing keeps their seat while another is empty.
  const forBots = empty.length ? empty : late;
  const canFill = table.is_maker && forBots.length > 0 && forBots.length < people.length;
  return (
    <section class="card">
      <p class="muted">
        The game starts by itself once everyone is ready. You may close this page meanwhile.
      </p>
      {canFill && <FillWithBots session={session} seats={forBots} />}
      {table.is_maker ? (
        <Confirm
          label="Cancel the table…"
          warning="The game is called off for everyone."
          yes="Cancel it"
          onConfirm={() => void command("cancel")}
        />
      ) : (
        <button onClick={() => void command("leave")}>
          {table.rematch_of ? "Decline the rematch" : "Give up my seat"}
        </button>
      )}
    </section>
  );
}

/** A table before its game: who has come, what they play with, and the links that bring the rest. */
export function WaitingRoom({ session, game }: { session: Session; game: GameModule }) {
  const { table, busy, command } = session;
  const { players, my_seats, is_maker } = table;
  const { run, error } = useTask();
  const heat = useHeat(table);
  const choosing = Boolean(table.online?.choices);
  const missing = table.seats.filter((seat) => !players[seat]?.ready);
  const seated = my_seats.length > 0;
  const isLate = my_seats.some((seat) => missing.includes(seat));
  const invited = table.seats.filter((seat) => players[seat]?.vacant === "invite");
  const hasLinks = table.seats.some((seat) => players[seat]?.vacant);
  const invitation = !seated && invited.length > 0 && invitationTo(table.id);
  useEffect(() => void (seated && dropInvitation(table.id)), [seated, table.id]);
  const join = (way: object) =>
    run(async () => {
      if (!(await ensureName())) return;
      if (choosing) await command("sit", way);
      else await command("join", { ...way, contribution: contributionTo(table) });
    });
  const unseated = whyWatching(table, useMe());
  const secretly = table.online?.choices === "hidden" ? ", in secret" : "";
  const waiting =
    choosing && isLate ? "Make your choice" : `Waiting for ${count(missing.length, "player")}`;
  return (
    <>
      <TopBar title={game.title} />
      <main class="sheet">
        <section class="hero">
          {game.cover()}
          <div>
            <h2 aria-live="polite">{invitation ? "You are invited" : waiting}</h2>
            <p>
              {choosing ? `Each player chooses what to play with${secretly}` : table.summary.title}.{" "}
              {termsText(table)}
            </p>
            {invitation && (
              <button class="golden" disabled={busy} onClick={() => join({ invitation })}>
                Take your seat
              </button>
            )}
            {isLate && !choosing && (
              <button
                class="golden"
                disabled={busy}
                onClick={() => void command("ready", { contribution: contributionTo(table) })}
              >
                I am ready
              </button>
            )}
          </div>
        </section>
        <Problem text={error ?? (choosing && seated ? null : session.refusal)} />
        {table.meet && <HeatNote id={table.meet} meet={heat.meet} />}
        {unseated && <p class="note risk">{unseated}</p>}
        {is_maker && invited.length > 0 && <TableLink table={table} seats={invited} />}
        {is_maker && hasLinks && <LoopbackWarning />}
        <ol class="stack" aria-label="Seats">
          {table.seats.map((seat) => (
            <SeatRow
              key={seat}
              {...{ session, seat }}
              hasOwnLink={is_maker && invited.length > 1 && invited.includes(seat)}
              hasLeft={heat.left.includes(seat)}
              onSit={() => join({ seat })}
            />
          ))}
        </ol>
        {choosing && my_seats.map((seat) => <OwnChoice key={seat} {...{ session, game, seat }} />)}
        {(seated || is_maker) && !table.meet && <WaysOut session={session} />}
        {seated && <KeepLink table={table} look="card row keep-link" />}
        <Chat />
      </main>
    </>
  );
}
