import { useState } from "preact/hooks";
import { Die } from "../ui/Die";
import { Glyph } from "../ui/Icon";
import { BOOK, RuleLink, ruleName, useGameName } from "../ui/RuleLink";
import { useSitting } from "./session";
import type { LogEntry } from "../net/types";

const PAGE = 150;
const LONG_RUN = 4;

export function LogText({ entry }: { entry: LogEntry }) {
  const game = useGameName();
  const rule = game && entry.rule && (`${game}/${entry.rule}` as const);
  return (
    <span>
      {rule && (
        <RuleLink to={rule} class="rule-sign" label={ruleName(rule)}>
          <Glyph path={BOOK} />
        </RuleLink>
      )}
      {entry.dice.map((roll) => (
        <Die roll={roll} />
      ))}
      {entry.text}
    </span>
  );
}

interface Props<E> {
  entries: E[];
  /** Names an entry's moment. */
  when(entry: E): string;
  /** What several entries like this one are, in the plural. A long run of them is folded away. */
  plural?(entry: E): string | undefined;
}

/** What has happened, newest first. */
export function Log<E extends LogEntry>({ entries, when, plural }: Props<E>) {
  const [length, setLength] = useState(PAGE);
  const { from = 0, to = 0 } = useSitting()?.missed ?? {};
  const told = entries.filter((entry) => entry.text).reverse();
  const runs: [E, ...E[]][] = [];
  for (const entry of told.slice(0, length)) {
    const run = runs.at(-1);
    if (run && plural?.(entry) && plural(entry) === plural(run[0])) run.push(entry);
    else runs.push([entry]);
  }
  const line = (entry: E, content = <LogText entry={entry} />) => (
    <li
      key={entry.id}
      class={entry.id >= from && entry.id < to ? "unseen" : ""}
      data-kind={entry.kind}
    >
      <time>{when(entry)}</time>
      {content}
    </li>
  );
  const folded = (run: [E, ...E[]]) => (
    <details>
      <summary>
        {run.length} {plural?.(run[0])}
      </summary>
      {run.map((entry) => (
        <p>
          <LogText entry={entry} />
        </p>
      ))}
    </details>
  );
  return (
    <section class="card log" aria-label="Log">
      <h2>Log</h2>
      <ol tabindex={0}>
        {runs.flatMap((run) =>
          run.length < LONG_RUN ? run.map((entry) => line(entry)) : line(run[0], folded(run)),
        )}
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
