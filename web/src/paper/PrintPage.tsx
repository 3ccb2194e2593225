import { json } from "../net/http";
import { Problem } from "../ui/Problem";
import { links } from "../ui/router";
import { TopBar } from "../table/TopBar";
import type { PrintKit } from "../net/schema";
import { useLoad } from "../net/useLoad";
import { count } from "../ui/words";
import { PrintShip } from "../olympics/display/PrintShip";
import "./paper.css";

const listKits = () => json<PrintKit[]>("sheets");

/** The page draws this one itself, as it does in a game. */
const SHIP = { id: "ship-display", title: "A ship and its energy form" };

/** Sheets for a real table. The browser prints them, or saves them as a PDF. */
export function PrintPage({ chosen }: { chosen: string }) {
  const { latest: kits, error } = useLoad(listKits);
  const isShip = chosen === SHIP.id;
  const kit = isShip ? undefined : (kits?.find(({ id }) => id === chosen) ?? kits?.[0]);
  return (
    <>
      <TopBar />
      <main class="paper">
        <header>
          <h1>Print and play</h1>
          <nav class="row" aria-label="What to print">
            {kits &&
              [...kits, SHIP].map(({ id, title }) => (
                <a
                  key={id}
                  class="button"
                  href={links.print(id)}
                  aria-current={id === (kit?.id ?? chosen) && "page"}
                >
                  {title}
                </a>
              ))}
          </nav>
          <Problem text={error} />
          {kit && (
            <p class="row">
              <button type="button" class="button primary" onClick={() => print()}>
                Print {count(kit.pages, "page")}, or save as PDF
              </button>
              <span class="muted">{kit.about} Print at actual size, on A4 or US Letter.</span>
            </p>
          )}
        </header>
        {isShip && <PrintShip />}
        {kit &&
          Array.from({ length: kit.pages }, (_, index) => (
            <img
              key={`${kit.id} ${index}`}
              src={`/api/sheets/${kit.id}/${index + 1}`}
              alt={`${kit.title}, page ${index + 1}`}
            />
          ))}
      </main>
    </>
  );
}
