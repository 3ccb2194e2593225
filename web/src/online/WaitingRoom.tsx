import { useCallback, useEffect, useState } from "preact/hooks";
import { api } from "../net/api";
import { Confirm } from "../ui/Confirm";
import { LinkField } from "../ui/Copy";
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
import { club } from "./api";
import { Chat } from "./Chat";
import { contributionTo } from "./fairness";
import { KeepLink } from "./KeepLink";
import { whyWatching } from "./watching";
import { useMe } from "./me";
import { ensureName } from "./Name";
import {
  dropInvitation,
  invitationsFor,
  invitationTo,
  keepInvitations,
  secretLinks,
} from "../net/secrets";
import { botName, controlText, occupantName } from "./words";

const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;

/** On localhost, a link begins with the address that friends can use, if the server has one. */
function FriendsLink({ link, seat }: { link: string; seat: string }) {
  const address = useMe()?.address;
  return <LinkField link={address ? `${address}/${link}` : link} label={`Link for ${seat}`} />;
}

function Invitation({ table, seat }: { table: Table; seat: string }) {
  const { run, sending, error } = useTask();
  const invitation = new Map(Object.entries(invitationsFor(table.id))).get(seat);
  const make = async () => keepInvitations(table.id, { [seat]: await club.invite(table.id, seat) });
  return (
    <>
      {invitation && (
        <FriendsLink link={secretLinks.invitation(table.id, invitation)} seat={seat} />
      )}
      <button class="quiet" disabled={sending} onClick={() => run(make)}>
        {invitation ? "Replace this link" : "Make a new link"}
      </button>
      <Problem text={error} />
    </>
  );
}

function FillWithBots({ session, seats }: { session: Session; seats: string[] }) {
  const { game } = session.table;
  const load = useCallback(() => api.catalog<{ bots: string[] }>(game), [game]);
  const bots = useLoad(load).value?.bots ?? [];
  const [bot, setBot] = useState("greedy");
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

function termsText({ online, ranked }: Table): string {
  const cause = online?.clock ? "runs out of time or leaves" : "leaves";
  const fate = online?.absent === "bot" ? "is replaced by a bot" : "resigns";
  const rank = ranked ? "Ranked" : "Unranked";
  return `${controlText(online?.clock ?? null)}. ${rank}. Once everyone has moved, a player who ${cause} ${fate}.`;
}

/** A table before its game: who has come, and the links that bring the rest. */
export function WaitingRoom({ session, game }: { session: Session; game: GameModule }) {
  const { table, busy, command } = session;
  const { players, my_seats, is_maker } = table;
  const { run, error } = useTask();
  const missing = table.seats.filter((seat) => !players[seat]?.bot && !players[seat]?.ready);
  const seated = my_seats.length > 0;
  const invitable = table.seats.some((seat) => players[seat]?.vacant === "invite");
  const hasLinks = table.seats.some((seat) => players[seat]?.vacant);
  const invitation = !seated && invitable && invitationTo(table.id);
  useEffect(() => void (seated && dropInvitation(table.id)), [seated, table.id]);
  const join = (way: object) =>
    run(async () => {
      if (await ensureName())
        await command("join", { ...way, contribution: contributionTo(table) });
    });
  const seatRow = (seat: string) => {
    const player = players[seat];
    if (!player) return null;
    const { vacant } = player;
    return (
      <li key={seat} class="card seat-choice" style={seatColour(table.seats, seat)}>
        <div class="row spread">
          <span>
            <b class={vacant ? "muted" : ""}>
              <bdi>{occupantName(player)}</bdi>
              {my_seats.includes(seat) && " (you)"}
            </b>
            <small>{seat}</small>
          </span>
          {!missing.includes(seat) ? (
            <span class="row ready">
              <Icon name="check" /> Ready
            </span>
          ) : vacant === "open" && !seated ? (
            <button class="primary" disabled={busy} onClick={() => join({ seat })}>
              Sit as {seat}
            </button>
          ) : (
            <span class="muted">Waiting…</span>
          )}
        </div>
        {vacant === "invite" && is_maker && <Invitation table={table} seat={seat} />}
        {vacant === "open" && seated && <FriendsLink link={links.table(table.id)} seat={seat} />}
      </li>
    );
  };
  const me = useMe();
  const unseated = whyWatching(table, me);
  const others = missing.filter((seat) => !my_seats.includes(seat));
  return (
    <>
      <TopBar title={game.title} />
      <main class="sheet">
        <section class="hero">
          {game.cover()}
          <div>
            <h2 aria-live="polite">
              {invitation ? "You are invited" : `Waiting for ${count(missing.length, "player")}`}
            </h2>
            <p>
              {table.summary.title}. {termsText(table)}
            </p>
            {invitation && (
              <button class="golden" disabled={busy} onClick={() => join({ invitation })}>
                Take your seat
              </button>
            )}
            {others.length < missing.length && (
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
        <Problem text={error ?? session.refusal} />
        {unseated && <p class="note risk">{unseated}</p>}
        <ol class="stack" aria-label="Seats">
          {table.seats.map(seatRow)}
        </ol>
        {is_maker && hasLinks && LOOPBACK.test(location.hostname) && !me?.address && (
          <p class="note risk">
            Links from here work only on this computer. Open Wardroom by the address that your
            friends use, or put that address in their place.
          </p>
        )}
        {seated && (
          <section class="card">
            <p class="muted">
              The game starts by itself once everyone is here. You may close this page meanwhile.
            </p>
            {is_maker && others.length > 0 && <FillWithBots session={session} seats={others} />}
            {is_maker ? (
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
        )}
        {seated && <KeepLink table={table} look="card row keep-link" />}
        <Chat />
      </main>
    </>
  );
}
