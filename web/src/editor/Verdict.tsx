/** What the coach made of a rink. */
import type { RinkVerdict } from "../net/schema";
import { shapeOf } from "../olympics/hex";
import { ChoiceField } from "../ui/fields";
import { Icon } from "../ui/Icon";
import { count, oneTo } from "../ui/words";
import type { Warning } from "./design";

const COLUMNS = { all_around: "For all", alone: "For it alone", cruising: "No effort" };
type Column = keyof typeof COLUMNS;

export type Verdict = RinkVerdict;

const SHADES = 5;

/** The routes of the games that were played for one event, or else for all. */
export function Heat({ verdict, event }: { verdict: Verdict; event: string }) {
  const visits = Object.entries((verdict.events.find(({ id }) => id === event) ?? verdict).heat);
  const most = Math.max(...visits.map(([, times]) => times));
  // The square root is taken, so that a hex where a ship circles does not wash out the rest.
  const shadeOf = (times: number) => Math.ceil(SHADES * Math.sqrt(times / most));
  return (
    <g class="heat">
      {oneTo(SHADES).map((shade) => (
        <path
          opacity={(0.9 * shade) / SHADES}
          d={shapeOf(visits.filter(([, times]) => shadeOf(times) === shade).map(([hex]) => hex))}
        />
      ))}
    </g>
  );
}

export function Warnings({ warnings }: { warnings: Warning[] }) {
  return (
    <div class="stack warnings" role="status">
      {warnings.map(({ kind, text }) => (
        <p class={kind === "impossible" ? "note bad" : "note risk"}>
          <Icon name="warning" /> {text}
        </p>
      ))}
    </div>
  );
}

/** It is there before the verdict, since a screen reader misses what a region holds when it first appears. */
export function Summary({ verdict }: { verdict?: Verdict }) {
  const sound = !verdict?.warnings.length;
  return (
    <div class={verdict ? undefined : "spoken"} role="status">
      {verdict && (
        <p class={sound ? "note good" : "note"}>
          {sound && "Every point can be won, and none comes free. "}
          Playing for all, the coach scores {verdict.score?.toFixed(1)} of{" "}
          {verdict.turns * verdict.events.length}.
        </p>
      )}
    </div>
  );
}

interface Props {
  verdict: Verdict;
  routes: string;
  onRoutes(event: string): void;
}

export function Findings({ verdict, routes, onRoutes }: Props) {
  const { ship, games, events } = verdict;
  const columns = Object.keys(COLUMNS) as Column[];
  return (
    <>
      <table class="findings">
        <caption>Turns that brought the point</caption>
        <thead>
          <tr>
            <th scope="col">Event</th>
            {columns.map((column) => (
              <th scope="col">{COLUMNS[column]}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {events.map((event) => (
            <tr>
              <th scope="row">{event.name}</th>
              {columns
                .map((column) => event[column])
                .map(({ won, turns }) => (
                  <td style={{ "--share": `${(100 * won) / (turns || 1)}%` }}>
                    {won} of {turns}
                  </td>
                ))}
            </tr>
          ))}
        </tbody>
      </table>
      {events.length > 1 && (
        <ChoiceField
          label="Show routes for"
          choices={[
            ["", "All events"],
            ...events.map(({ id, name }): [string, string] => [id, name]),
          ]}
          value={routes}
          onChange={onRoutes}
        />
      )}
      <small>
        From {count(games, "game")} of the {ship} alone, so the counts are rough. The coach plays
        for all the points, or for one alone; with no effort, a ship only keeps off the wall. The
        stronger a hex's orange, the more often the coach passed it.
      </small>
    </>
  );
}
