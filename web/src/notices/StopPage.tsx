import { useState } from "preact/hooks";
import { messageOf } from "../net/http";
import { Problem } from "../ui/Problem";
import { TopBar } from "../table/TopBar";
import { notices } from "./api";
import "./notices.css";

const UNKNOWN =
  "This link is not known here, so nothing was stopped. If messages still come, use the link in the newest one.";

/** Where a message's last link leads. It waits for a click, since mail scanners open links too. */
export function StopPage({ stopKey }: { stopKey: string }) {
  const [stopped, setStopped] = useState(false);
  const [error, setError] = useState<string | null>(null);
  const whole = /^[0-9a-f]{32}$/.test(stopKey);
  const stop = () =>
    notices.stop(stopKey).then(
      (answer) => (answer.stopped ? setStopped(true) : setError(UNKNOWN)),
      (failure) => setError(messageOf(failure)),
    );
  return (
    <>
      <TopBar title="Notices" />
      <main class="notices">
        <section class="card">
          <h2>{stopped ? "Stopped" : "Stop these messages?"}</h2>
          <p role="status">
            {stopped
              ? "The address that this link was sent to has been removed. Your games go on."
              : "This removes the address that the link was sent to. It changes no game."}
          </p>
          {!stopped && (
            <>
              <Problem text={whole ? error : "This link is cut short. Copy all of it."} />
              <div class="row">
                <button class="primary" disabled={!whole} onClick={() => void stop()}>
                  Stop them
                </button>
              </div>
            </>
          )}
        </section>
      </main>
    </>
  );
}
