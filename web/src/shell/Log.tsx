import { useState } from "preact/hooks";
import { Die } from "./Die";
import type { LogEntry } from "./types";

const PAGE = 150;

export function LogText({ entry }: { entry: LogEntry }) {
  return (
    <span>
      {entry.dice.map((roll) => (
        <Die roll={roll} />
      ))}
      {entry.text}
    </span>
  );
}

/** What has happened, newest first. `when` names an entry's moment. */
export function Log<E extends LogEntry>(props: { entries: E[]; when(entry: E): string }) {
  const [length, setLength] = useState(PAGE);
  const told = props.entries.filter((entry) => entry.text).reverse();
  return (
    <section class="card log" aria-label="Log">
      <h2>Log</h2>
      <ol tabindex={0}>
        {told.slice(0, length).map((entry) => (
          <li key={entry.id} data-kind={entry.kind} title={entry.rule ? `Rule ${entry.rule}` : ""}>
            <time>{props.when(entry)}</time>
            <LogText entry={entry} />
          </li>
        ))}
        {told.length === 0 && <li class="muted">Nothing has happened yet.</li>}
        {told.length > length && (
          <li>
            <button onClick={() => setLength(Infinity)}>Show the rest</button>
          </li>
        )}
      </ol>
    </section>
  );
}
