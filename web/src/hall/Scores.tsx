import type { ComponentChildren } from "preact";
import { useCallback, useMemo, useState } from "preact/hooks";
import type { Catalog } from "../olympics/types";
import { Problem } from "../ui/Problem";
import { useLoad } from "../net/useLoad";
import { hall } from "./api";
import { Emblem, EventIcon, eventLook } from "./art";
import { Board } from "./Board";
import type { Best, Wing } from "./types";
import { UNNAMED } from "./words";

interface Props {
  wing: Wing;
  about: string;
  catalog: Catalog | null;
  children: ComponentChildren;
}

/** One wing's records, by event and by ship. */
export function Scores({ wing: opened, about, catalog, children }: Props) {
  const [event, setEvent] = useState("all-around");
  const [ship, setShip] = useState("");
  const [chosen, choose] = useState(opened.rules);
  const load = useCallback(() => hall.overview({ ...opened, rules: chosen }), [opened, chosen]);
  const { latest, error } = useLoad(load);
  const wing = useMemo(() => ({ ...opened, rules: latest?.rules }), [opened, latest?.rules]);
  if (!latest) return <Problem text={error} />;
  const { events, bests, records_1998: old, rules, versions } = latest;
  const holder = (best: Best) => best.name ?? (wing.mode === "contact" ? best.seat : UNNAMED);
  const byShip = bests.filter((best) => best.event === event);
  const heading = [
    events.find(({ id }) => id === event)?.name,
    bests.find((best) => best.ship === ship)?.ship_name,
    rules !== versions[0] && `rules version ${rules}`,
  ];
  const plaque = ({ id, name }: (typeof events)[0]) => {
    const best = bests.find((record) => record.event === id);
    return (
      <button
        class={`plaque ${eventLook(id, catalog).tone}`}
        aria-pressed={id === event}
        onClick={() => setEvent(id)}
      >
        <span class="row">
          <EventIcon id={id} catalog={catalog} /> {name}
        </span>
        <b>{best?.score ?? "–"}</b>
        <span class="holder">{best ? holder(best) : "Unclaimed"}</span>
        {old && <small>1998: {old.scores[id]}</small>}
      </button>
    );
  };
  return (
    <>
      {versions.length > 1 && (
        <div class="chips" role="group" aria-label="Version of the rules">
          {versions.map((version) => (
            <button aria-pressed={version === rules} onClick={() => choose(version)}>
              Rules version {version}
            </button>
          ))}
        </div>
      )}
      <Problem text={error} />
      {events.length > 1 && <div class="plaques">{events.map(plaque)}</div>}
      <div class="hall-columns">
        <Board
          key={`${rules} ${event} ${ship}`}
          title={heading.filter(Boolean).join(" · ")}
          {...{ wing, event, ship, about, old, catalog }}
        />
        <aside>
          {(byShip.length > 0 || ship) && (
            <section class="card by-ship" aria-label="Bests by ship">
              <div class="split">
                <h2>By {wing.game === "olympics" ? "ship" : "squadron"}</h2>
                {ship && <button onClick={() => setShip("")}>Show all</button>}
              </div>
              {byShip.map((best) => (
                <button
                  class="standing"
                  aria-pressed={best.ship === ship}
                  onClick={() => setShip(best.ship === ship ? "" : best.ship)}
                >
                  <Emblem ship={best.ship} catalog={catalog} />
                  <span class="who">
                    {best.ship_name}
                    <small>{holder(best)}</small>
                  </span>
                  <b class="scored">{best.score}</b>
                </button>
              ))}
            </section>
          )}
          {old && (
            <section class="card">
              <h2>The scores of 1998</h2>
              <p>{old.credit}</p>
              <p class="muted">{old.note}</p>
            </section>
          )}
          {children}
        </aside>
      </div>
    </>
  );
}
