import { type ComponentChildren, createContext } from "preact";
import { useContext } from "preact/hooks";
import { Glyph, Icon } from "../../ui/Icon";
import { why } from "../../ui/Why";
import { oneTo } from "../../ui/words";
import { lookOf } from "../board/looks";
import { centre } from "../hex";
import { eventResult } from "../placings";
import type { RinkEvent, View } from "../types";
import { focusOf, hasSeveral, isContested, shipNamed, titleOf, withTitles } from "../view";
import { pointsText } from "../words";
import { SeatTag } from "./SeatTag";
import { Standings } from "./Standings";

/** A longer game shows this many turns, ending with the present one. */
const TURNS_SHOWN = 5;
const RACE =
  "Each event offers one point every turn: to the first ship, or in a judged one such as figure skating to the one that does most.";

function EventName(props: { event: RinkEvent; events: RinkEvent[]; children: ComponentChildren }) {
  const { tone, icon } = lookOf(props.event, props.events);
  return (
    <span class={`event-name ${tone}`}>
      <Glyph path={icon} />
      <span>
        <b>{props.event.name}</b>
        <small>{props.children}</small>
      </span>
    </span>
  );
}

/** While a turn is planned: for each event that may be added to the plan, by its id, what adds it. */
export const Earners = createContext<Map<string, () => void> | null>(null);

/** The head of an event's row, which is a button while the event can be planned for. */
function EventHead({ event, children }: { event: RinkEvent; children: ComponentChildren }) {
  const earn = useContext(Earners)?.get(event.id);
  const rule = `olympics/${event.rule ?? "7.1"}` as const;
  if (!earn)
    return (
      <th scope="row" {...why(event.goal, rule)}>
        {children}
      </th>
    );
  return (
    <th scope="row">
      <button onClick={earn} {...why(`${event.goal} Press to plan the best safe way.`, rule)}>
        <span class="spoken">Plan for </span>
        {children}
      </button>
    </th>
  );
}

/** How to earn each point, for the set-up page. */
export function EventGuide({ events, rivals }: { events: RinkEvent[]; rivals: boolean }) {
  return (
    <section class="card guide">
      <h2>How to score</h2>
      <p class="muted">{rivals ? RACE : "Each event offers one point every turn."}</p>
      {events.map((event) => (
        <EventName event={event} events={events}>
          {event.goal}
        </EventName>
      ))}
    </section>
  );
}

/** How an event stands this turn: as a phrase, and in a few characters. */
export function progressOf(event: RinkEvent, view: View, unit: string) {
  const { taken_by, passed, next = [], counts, enough } = view.progress[event.id] ?? {};
  const { gates = [], least = 0, measure } = event;
  const hasEnough = enough?.includes(unit) ?? false;
  const outOf = (have: number, need: number, what = "") => ({
    text: hasEnough ? `${have} ${what}: enough` : `${have} of ${need} ${what}`,
    brief: `${have}/${need}`,
    won: hasEnough,
  });
  if (event.kind === "most") return outOf(counts?.[unit] ?? 0, least, measure ?? undefined);
  if (taken_by && taken_by !== shipNamed(view, unit)?.seat) {
    return { text: `Won by ${taken_by} this turn`, brief: "–", won: false };
  }
  if (taken_by) return { text: "Won this turn", brief: "", won: true };
  if (event.kind === "targets") {
    if (view.impulse > 0 && !view.units.target?.hex)
      return { text: "The target has gone", brief: "–", won: false };
    return outOf(counts?.[unit] ?? 0, least, "damage to the target");
  }
  if (event.kind === "gates") {
    const what = event.ordered ? "gates in order" : "gates passed";
    return outOf(passed?.[unit]?.filter(Boolean).length ?? 0, gates.length, what);
  }
  const net = next.length === 1 ? gates[next[0] ?? 0] : undefined;
  const side = net && (centre(net[0]).x < 0.75 * view.rink.columns ? "left" : "right");
  const text = `Get the puck to ${side ? `the ${side}` : "either"} net`;
  return { text, brief: side ?? "either", won: false };
}

/** Among several ships: who is ahead in an event, and how the viewer's ship stands. */
function raceOf(event: RinkEvent, view: View, unit: string): string {
  const { taken_by, leader, enough } = view.progress[event.id] ?? {};
  const own = progressOf(event, view, unit);
  if (taken_by) return `Won by ${taken_by} this turn`;
  if (!leader || own.brief === "–") return own.text;
  const { brief } = progressOf(event, view, leader);
  if (event.kind === "nets") return `${leader} has the puck: ${brief} net`;
  const [[best, needed], [mine]] = [brief.split("/"), own.brief.split("/")];
  const yours =
    leader === unit || !view.seat ? "" : ` (${isContested(view) ? "you" : unit} ${mine})`;
  const short = enough?.includes(leader) ? "" : ` of ${needed}`;
  return `${leader} leads with ${best}${short}${yours}`;
}

/** How an event stands in this turn, or once the events are over, in the whole game. */
function standingOf(event: RinkEvent, view: View, unit: string): string {
  const { over, turn, options } = view;
  if (over || turn > options.turns)
    return eventResult(view, event.id, Math.min(turn, options.turns));
  return hasSeveral(view)
    ? withTitles(view, raceOf(event, view, unit))
    : progressOf(event, view, unit).text;
}

/** Each event's progress this turn, beside the scoreboard by turn. */
export function Scoreboard({ view }: { view: View }) {
  const { name, ship } = focusOf(view);
  const { events } = view.rink;
  const turns = oneTo(Math.min(view.options.turns, Math.max(TURNS_SHOWN, view.turn))).slice(
    -TURNS_SHOWN,
  );
  const { points, seats } = view;
  const rivals = isContested(view);
  const cell = (event: RinkEvent, turn: number) => {
    const point = points.find((earned) => earned.event === event.id && earned.turn === turn);
    if (!point) return <td>{turn < view.turn || view.over ? "–" : <i />}</td>;
    const by = rivals ? ` by ${point.seat}` : "";
    const half = point.worth < 1 ? " A small craft earns half a point." : "";
    const assist = point.assist ? ` ${titleOf(view, point.assist)} assisted.` : "";
    return (
      <td
        {...why(
          `${event.name}: won${by} on turn ${turn}, impulse ${point.impulse}.${assist}${half}`,
          `olympics/${event.rule ?? "7.1"}`,
        )}
      >
        {rivals ? <SeatTag seats={seats} seat={point.seat} brief /> : !half && <Icon name="star" />}
        {half && <b>½</b>}
      </td>
    );
  };
  return (
    <section class="card scoreboard" aria-label="Scoreboard">
      {rivals ? (
        <Standings view={view} />
      ) : (
        <div class="split">
          <h2>Score</h2>
          <b class="figure" {...why("Each event offers one point every turn.", "olympics/7.1")}>
            {pointsText(view.scores[ship.seat])}
          </b>
        </div>
      )}
      <table>
        <thead>
          <tr>
            <th>Turn</th>
            {turns.map((turn) => (
              <th class={turn === view.turn ? "now" : ""}>{turn}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {events.map((event) => (
            <tr>
              <EventHead event={event}>
                <EventName event={event} events={events}>
                  {standingOf(event, view, name)}
                </EventName>
              </EventHead>
              {turns.map((turn) => cell(event, turn))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
