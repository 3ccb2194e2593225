import { useCallback } from "preact/hooks";
import { adoptToken, isUnknownToken, ownToken, requestAs } from "../net/http";
import { Message } from "../table/Message";
import { links } from "../ui/router";
import { TopBar } from "../table/TopBar";
import { useLoad } from "../net/useLoad";
import { refreshMe, useMe } from "./me";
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

/** Where a private link leads. It asks first, since anyone can send a link of their own. */
export function Arrival() {
  const token = privateLink.token();
  const me = useMe();
  const load = useCallback(() => ownerOf(token ?? ""), [token]);
  const { value: owner, error } = useLoad(token ? load : null);
  if (!token) return <Message text="Open your private link again." final />;
  if (!owner) return <Message text={error} final />;
  const leave = (adopt: boolean) => {
    if (adopt) adoptToken(token);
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
          {me?.name && token !== ownToken() && (
            <p class="note risk">
              This browser now plays as {me.name}. To come back to those games you will need their
              own private link.
            </p>
          )}
          <button class="primary" onClick={() => leave(true)}>
            Play as {name}
          </button>
          <button onClick={() => leave(false)}>No</button>
        </section>
      </main>
    </>
  );
}
