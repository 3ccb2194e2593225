/** The links that bring players to a table. */
import { invitationsFor, keepInvitations, secretLinks, WHOLE_TABLE } from "../net/secrets";
import type { Table } from "../net/types";
import { useTask } from "../net/useTask";
import { LinkField } from "../ui/Copy";
import { Problem } from "../ui/Problem";
import { allOf } from "../ui/words";
import { club } from "./api";
import { useMe } from "./me";

const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;

/** On localhost, a link begins with the address that friends can use, if the server has one. */
export function FriendsLink({ link, seats }: { link: string; seats: string }) {
  const address = useMe()?.address;
  return <LinkField link={address ? `${address}/${link}` : link} label={`Link for ${seats}`} />;
}

/** The invitation to one seat, or with none to any that is empty. `seats` names them. */
export function Invitation({ table, seat, seats }: { table: Table; seat?: string; seats: string }) {
  const { run, sending, error } = useTask();
  const key = seat ?? WHOLE_TABLE;
  const invitation = new Map(Object.entries(invitationsFor(table.id))).get(key);
  const make = async () => keepInvitations(table.id, { [key]: await club.invite(table.id, seat) });
  return (
    <>
      {invitation && (
        <FriendsLink link={secretLinks.invitation(table.id, invitation)} seats={seats} />
      )}
      <button class="quiet" disabled={sending} onClick={() => run(make)}>
        {invitation ? "Replace this link" : "Make a new link"}
      </button>
      <Problem text={error} />
    </>
  );
}

/** It stands under a link to a table or a meet. */
export function BotCommand() {
  return (
    <small class="bot-command">
      A bot of your own can use it too: <code>wardroom bot my_bot.py:MyBot --join 'LINK'</code>
    </small>
  );
}

/** The one link that fills these seats. */
export function TableLink({ table, seats }: { table: Table; seats: string[] }) {
  return (
    <section class="card">
      <h2>{seats.length > 1 ? "Send everyone this link" : "Send this link"}</h2>
      <Invitation table={table} seats={allOf(seats)} />
      <BotCommand />
    </section>
  );
}

export function LoopbackWarning() {
  const me = useMe();
  if (!LOOPBACK.test(location.hostname) || me?.address || me?.local) return null;
  return (
    <p class="note risk">
      Links from here work only on this computer. For friends elsewhere, start the server with{" "}
      <code>--host 0.0.0.0</code> or <code>--url</code>.
    </p>
  );
}
