import { useCallback } from "preact/hooks";
import { adoptToken, isUnknownToken, ownToken, requestAs } from "../net/http";
import { Message } from "../table/Message";
import { links } from "../ui/router";
import { TopBar } from "../table/TopBar";
import { useLoad } from "../net/useLoad";
import { api } from "../net/api";
import { useTask } from "../net/useTask";
import { Problem } from "../ui/Problem";
import { count } from "../ui/words";
import { club } from "./api";
import { PrivateLinkField } from "./KeepLink";
import { refreshMe } from "./me";
import { privateLink } from "../net/secrets";
import type { Me } from "./types";

const UNKNOWN =
  "This private link is incomplete, or has been replaced. Copy it again from a device that has your games.";

async function ownerOf(token: string): Promise<Me> {
  try {
    return (await (await requestAs(token, "me")).json()) as Me;
  } catch (error) {
    throw isUnknownToken(error) ? new Error(UNKNOWN) : error;
  }
}

/** What this browser would give up. Without its own link, there is no way back to it. */
function Parting({ name, games }: { name: string | null; games: number }) {
  if (!name && !games) return null;
  const owner = name ? `plays as ${name}, with` : "has";
  return (
    <div class="note risk stack">
      <p>
        This browser {owner} {count(games, "game")} of its own, which it will lose. To come back,
        save its private link first:
      </p>
      <PrivateLinkField />
    </div>
  );
}

/** Where a private link leads. It asks first, since anyone can send a link of their own. */
export function Arrival() {
  const token = privateLink.token();
  const load = useCallback(
    () => Promise.all([ownerOf(token ?? ""), club.me(), api.tables()]),
    [token],
  );
  const { value, error } = useLoad(token ? load : null);
  const task = useTask();
  if (!token) return <Message text="Open your private link again." final />;
  if (!value) return <Message text={error} final />;
  const [owner, me, tables] = value;
  const leave = () => {
    privateLink.drop();
    refreshMe();
    location.replace(links.home);
  };
  const name = owner.name ?? "this player";
  return (
    <>
      <TopBar title="Private link" />
      <main class="sheet">
        <section class="card">
          <h2>Play as {name} on this device?</h2>
          <p>Go on only if this is your own private link.</p>
          {token !== ownToken() && <Parting name={me.name} games={tables.length} />}
          <button
            class="primary"
            disabled={task.sending}
            onClick={() => task.run(() => adoptToken(token).then(leave))}
          >
            Play as {name}
          </button>
          <button onClick={leave}>No</button>
          <Problem text={task.error} />
        </section>
      </main>
    </>
  );
}
