import { go, links } from "../ui/router";
import { TopBar } from "../table/TopBar";
import { LazyBook } from "./LazyBook";

const ROOMY = "(min-width: 900px)";

export function RulesPage({ game, rule = "" }: { game: string; rule?: string }) {
  return (
    <div class="rules-page">
      <TopBar title="Rulebook" />
      <main>
        <LazyBook
          at={`${game}/${rule}`}
          roomy={matchMedia(ROOMY).matches}
          onTurn={(to) => go(links.rule(to))}
        />
      </main>
    </div>
  );
}
