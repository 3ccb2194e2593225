import { useCallback, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Problem } from "../Problem";
import { seatColour } from "../seats";
import { useSitting } from "../sitting";
import type { Session } from "../types";
import { useLoad } from "../useLoad";
import { useTask } from "../useTask";
import { club } from "./api";
import { randomText } from "./fairness";

const LONGEST = 500;
const times = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** The draft lives in the session, since a game swaps its whole screen as it goes. */
function Composer({ table, draft }: Session) {
  const [text, setText] = useState(draft.text);
  const { run, sending, error } = useTask();
  const type = (typed: string) => {
    // Sent again unchanged, a message keeps its key, and so is stored once.
    Object.assign(draft, { text: typed, key: randomText() });
    setText(typed);
  };
  const send = (event: Event) => {
    event.preventDefault();
    const { key } = draft;
    if (sending || !text.trim()) return;
    run(() => club.say(table.id, text, key).then(() => key === draft.key && type("")));
  };
  return (
    <form class="stack" onSubmit={send}>
      <div class="row entry">
        <input
          type="text"
          aria-label="Message"
          placeholder="Say something"
          autocomplete="off"
          maxLength={LONGEST}
          value={text}
          onInput={(event) => type(event.currentTarget.value)}
        />
        <button disabled={!text.trim()}>Send</button>
      </div>
      <Problem text={error} />
    </form>
  );
}

function Talk({ session }: { session: Session }) {
  const { id, chat, seats, my_seats } = session.table;
  const load = useCallback(async () => (chat ? club.chat(id) : []), [id, chat]);
  const { latest: messages, error } = useLoad(session.offline ? null : load);
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => list.current?.scrollTo(0, list.current.scrollHeight), [messages]);
  return (
    <section class="card chat" aria-label="Chat">
      <h2>Chat</h2>
      <ol ref={list} tabindex={0} aria-live="polite">
        {messages?.map(({ number, seat, name, text, created }) => (
          <li key={number} style={seatColour(seats, seat)} title={times.format(new Date(created))}>
            <b>
              <bdi>{name ?? seat}</bdi>
            </b>{" "}
            <bdi>{text}</bdi>
          </li>
        ))}
        {messages?.length === 0 && <li class="muted">Spectators can read this too.</li>}
      </ol>
      <Problem text={error} />
      {my_seats.length > 0 && <Composer {...session} />}
    </section>
  );
}

/** Shown at an online table, and nowhere else. */
export function Chat() {
  const session = useSitting();
  return session?.table.online ? <Talk session={session} /> : null;
}
