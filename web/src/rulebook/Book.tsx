import "./book.css";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { games } from "../games";
import { Problem } from "../ui/Problem";
import { links } from "../ui/router";
import { type Citation, isPlain } from "../ui/RuleLink";
import { count } from "../ui/words";
import { books } from "./books";
import { Contents } from "./Contents";
import { Diagrams } from "./diagrams/Diagrams";
import type { Linked } from "./files";
import { LinkedFiles } from "./LinkedFiles";
import type { Rule } from "./parse";
import { marked, Prose } from "./Prose";
import { patternFor, search, termsOf } from "./search";

const LONGEST_QUERY = 80;

interface SectionProps {
  game: string;
  rule: Rule;
  sought: RegExp | null;
  /** It stands in a list of results, and not under its chapter. */
  found: boolean;
  current: boolean;
  onOpen(linked: Linked): void;
}

function Section({ game, rule, sought, found, current, onOpen }: SectionProps) {
  const citation: Citation = `${game}/${rule.id}`;
  const Heading = found || rule.depth < 3 ? "h2" : "h3";
  return (
    <section class={current ? "current" : undefined} data-depth={found ? 3 : rule.depth}>
      <Heading tabindex={-1}>
        <a href={links.rule(citation)}>{marked(rule.title, sought)}</a>
      </Heading>
      {rule.blocks.map((block) => (
        <Prose {...{ block, rule, sought, onOpen }} />
      ))}
      {!found && <Diagrams citation={citation} />}
    </section>
  );
}

export interface BookProps {
  at: Citation;
  /** It has the whole of a wide screen. */
  roomy?: boolean;
  onTurn(to: Citation): void;
}

/** One game's rules from end to end, opened at one of them, or those that a search finds. */
export function Book({ at, roomy = false, onTurn }: BookProps) {
  const [named = "", id = ""] = at.toLowerCase().split("/");
  const game = books.has(named) ? named : "olympics";
  const [query, setQuery] = useState("");
  const [onlyOurs, setOnlyOurs] = useState(false);
  const [turns, setTurns] = useState(0);
  const [opened, setOpened] = useState<{ linked: Linked; from: Citation }>();
  const text = useRef<HTMLDivElement>(null);

  const terms = termsOf(query);
  const book = books.get(game) ?? [];
  const found = search(book, terms, onlyOurs);
  const narrowed = found !== book;
  const counts = new Map(
    [...books].map(([name, rules]) => [name, search(rules, terms, onlyOurs).length]),
  );
  const elsewhere = [...counts]
    .filter(([name, number]) => name !== game && number > 0)
    .map(([name, number]) => `${count(number, "rule")} in ${games.get(name)?.title}`)
    .join(", ");
  const sought = useMemo(
    () => (termsOf(query).length ? patternFor(termsOf(query)) : null),
    [query],
  );

  useLayoutEffect(() => setOpened(undefined), [at, query, onlyOurs]);
  useLayoutEffect(() => text.current?.scrollTo(0, 0), [query, onlyOurs]);
  useLayoutEffect(() => {
    const section = text.current?.querySelector<HTMLElement>(".current");
    const show = () => text.current?.scrollTo(0, section?.offsetTop ?? 0);
    show();
    // A typeface that comes late moves everything.
    void document.fonts.ready.then(show);
    section?.querySelector<HTMLElement>("h2, h3")?.focus({ preventScroll: true });
  }, [at, turns]);

  const turnTo = (citation: Citation) => {
    setQuery("");
    setOnlyOurs(false);
    setOpened(undefined);
    setTurns(turns + 1);
    onTurn(citation);
  };
  const follow = (event: MouseEvent) => {
    const href = event.target instanceof Element && event.target.closest("a")?.getAttribute("href");
    const start = links.rule("");
    if (!href || !href.startsWith(start) || !isPlain(event)) return;
    event.preventDefault();
    turnTo(href.slice(start.length) as Citation);
  };
  const isLost = id && !narrowed && !book.some((rule) => rule.id === id);
  return (
    <div class={roomy ? "book roomy" : "book"} onClick={follow}>
      <div class="finder">
        <div class="row" role="group" aria-label="Game">
          {[...counts].map(([name, number]) => (
            <button class="wide" aria-pressed={name === game} onClick={() => onTurn(`${name}/`)}>
              {games.get(name)?.title}
              {narrowed && ` (${number})`}
            </button>
          ))}
        </div>
        <input
          type="search"
          aria-label="Search the rules"
          placeholder="Search the rules"
          maxLength={LONGEST_QUERY}
          value={query}
          onInput={(event) => setQuery(event.currentTarget.value)}
        />
        <div class="split">
          <label class="row">
            <input type="checkbox" checked={onlyOurs} onChange={() => setOnlyOurs(!onlyOurs)} />
            Only our rulings
          </label>
          <span class="muted" role="status">
            {narrowed && `${count(found.length, "rule")} found`}
            {narrowed && elsewhere && <span class="spoken"> here, and {elsewhere}</span>}
          </span>
        </div>
        <Contents key={roomy || turns} game={game} book={book} current={id} open={roomy} />
      </div>
      <div class="text" ref={text} role="region" aria-label="Rules" tabindex={0}>
        {isLost && <Problem text="This address names no rule. Try the search." />}
        {found.length === 0 && (
          <p class="muted">
            {elsewhere
              ? `Nothing in this game, but ${elsewhere}.`
              : "No rule has all of that. Try fewer words."}
          </p>
        )}
        {opened && (
          <LinkedFiles
            linked={opened.linked}
            onOpen={(linked) => setOpened({ ...opened, linked })}
            onBack={() => turnTo(opened.from)}
          />
        )}
        {!opened &&
          found.map((rule) => (
            <Section
              key={`${game}/${rule.id}`}
              {...{ game, rule, sought }}
              found={narrowed}
              onOpen={(linked) => setOpened({ linked, from: `${game}/${rule.id}` })}
              current={!narrowed && rule.id === id}
            />
          ))}
      </div>
    </div>
  );
}
