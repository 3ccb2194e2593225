import { useState } from "preact/hooks";
import { Die } from "../ui/Die";
import { Glyph } from "../ui/Icon";
import { BOOK, RuleLink, ruleName, useGameName } from "../ui/RuleLink";
import { useSitting } from "./session";
import type { LogEntry } from "../net/types";
import "./log.css";

const PAGE = 250;
/** The fewest entries that are folded: of plain movement, and of any other kind. */
const FEW_MOVES = 2;
const LONG_RUN = 4;

/** Points and combat stand out, and plain movement is folded away. */
export type Weight = "point" | "combat" | "plain";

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
  weight?(entry: E): Weight | undefined;
  /** Puts the entries in the order in which they are best read. */
  arrange?(newestFirst: E[]): E[];
}

/** What has happened, newest first. */
export function Log<E extends LogEntry>({ entries, when, plural, weight, arrange }: Props<E>) {
  const [length, setLength] = useState(PAGE);
  const { from = 0, to = 0 } = useSitting()?.missed ?? {};
  const told = entries.filter((entry) => entry.text).reverse();
  const page = told.slice(0, length);
  const isPlain = (entry: E) => weight?.(entry) === "plain";
  const sortOf = (entry: E) => (isPlain(entry) ? "lines of movement" : plural?.(entry));
  const runs: [E, ...E[]][] = [];
  for (const entry of arrange?.(page) ?? page) {
    const run = runs.at(-1);
    if (run && sortOf(entry) && sortOf(entry) === sortOf(run[0])) run.push(entry);
    else runs.push([entry]);
  }
  const line = (entry: E, content = <LogText entry={entry} />, key = entry.id) => (
    <li
      key={key}
      class={`${weight?.(entry) ?? ""} ${entry.id >= from && entry.id < to ? "unseen" : ""}`}
      data-kind={entry.kind}
    >
      <time>{when(entry)}</time>
      {content}
    </li>
  );
  const folded = (run: [E, ...E[]]) => (
    <details>
      <summary>
        {run.length} {sortOf(run[0])}
      </summary>
      {run.map((entry) => (
        <p>
          {isPlain(entry) && <time>{when(entry)}</time>}
          <LogText entry={entry} />
        </p>
      ))}
    </details>
  );
  // A fold is keyed by its oldest entry, so that it stays open as it grows.
  const lines = (run: [E, ...E[]]) =>
    run.length < (isPlain(run[0]) ? FEW_MOVES : LONG_RUN)
      ? run.map((entry) => line(entry))
      : line(run[0], folded(run), Math.min(...run.map(({ id }) => id)));
  return (
    <section class="card log" aria-label="Log">
      <h2>Log</h2>
      <ol tabindex={0}>
        {runs.flatMap(lines)}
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
