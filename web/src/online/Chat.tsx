import type { RefObject } from "preact";
import { useCallback, useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Problem } from "../ui/Problem";
import { seatColour } from "../table/seats";
import { type Session, useSitting } from "../table/session";
import { useLoad } from "../net/useLoad";
import { useTask } from "../net/useTask";
import { club } from "./api";
import { randomText } from "./fairness";
import type { ChatMessage } from "./types";

const LONGEST = 500;
const UNREAD_MS = 8000;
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

/** Where the chat is out of sight, as on a phone, shows a new message for a while. */
function Unread({
  messages,
  list,
}: {
  messages: ChatMessage[];
  list: RefObject<HTMLElement | null>;
}) {
  const last = messages.at(-1);
  const number = last?.number ?? 0;
  const [read, setRead] = useState(number);
  useEffect(() => {
    const timer = setTimeout(() => setRead(number), UNREAD_MS);
    return () => clearTimeout(timer);
  }, [number]);
  const { top = 0 } = list.current?.getBoundingClientRect() ?? {};
  if (!last || number <= read || top < innerHeight) return null;
  const show = () => {
    list.current?.scrollIntoView({ block: "center" });
    setRead(number);
  };
  return (
    <button class="unread" onClick={show}>
      <span>
        <bdi>{last.name ?? last.seat}</bdi>: <bdi>{last.text}</bdi>
      </span>
    </button>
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
        {messages?.length === 0 && (
          <li class="muted">
            {my_seats.length ? "Spectators can read this too." : "No messages yet."}
          </li>
        )}
      </ol>
      {messages && <Unread messages={messages} list={list} />}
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
