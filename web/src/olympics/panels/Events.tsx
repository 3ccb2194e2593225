import type { ComponentChildren } from "preact";
import { Glyph, Icon } from "../../shell/Icon";
import { why } from "../../shell/Why";
import { oneTo } from "../../shell/words";
import { lookOf } from "../board/looks";
import { centre } from "../hex";
import type { RinkEvent, View } from "../types";
import { focusOf } from "../view";

/** A longer game shows this many turns, ending with the present one. */
const TURNS_SHOWN = 5;

function EventName(props: { event: RinkEvent; events: RinkEvent[]; children: ComponentChildren }) {
  const { tone, icon } = lookOf(props.event, props.events);
  return (
    <div class={`event-name ${tone}`}>
      <Glyph path={icon} />
      <span>
        <b>{props.event.name}</b>
        <small>{props.children}</small>
      </span>
    </div>
  );
}

/** How to earn each point, for the set-up page. */
export function EventGuide({ events }: { events: RinkEvent[] }) {
  return (
    <section class="card guide">
      <h2>How to score</h2>
      <p class="muted">Each event offers one point every turn.</p>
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
  const { taken_by, passed, next = [], counts } = view.progress[event.id] ?? {};
  const { gates = [], least = 0, measure } = event;
  const outOf = (have: number, need: number, what = "") => ({
    text: have < need ? `${have} of ${need} ${what}` : `${have} ${what}: enough`,
    brief: `${have}/${need}`,
    won: have >= need,
  });
  if (event.kind === "most") return outOf(counts?.[unit] ?? 0, least, measure);
  if (taken_by) return { text: "Won this turn", brief: "", won: true };
  if (event.kind === "gates") {
    return outOf(passed?.[unit]?.filter(Boolean).length ?? 0, gates.length, "gates passed");
  }
  const net = next.length === 1 ? gates[next[0] ?? 0] : undefined;
  const side = net && (centre(net[0]).x < 0.75 * view.rink.columns ? "left" : "right");
  const text = `Get the puck to ${side ? `the ${side}` : "either"} net`;
  return { text, brief: side ?? "either", won: false };
}

/** Each event's progress this turn, beside the scoreboard by turn. */
export function Scoreboard({ view }: { view: View }) {
  const { name, ship } = focusOf(view);
  const { events } = view.rink;
  const turns = oneTo(Math.min(view.options.turns, Math.max(TURNS_SHOWN, view.turn))).slice(
    -TURNS_SHOWN,
  );
  const points = view.points.filter((point) => point.seat === ship.seat);
  const rivals = view.seats.filter((seat) => seat !== ship.seat);
  const cell = (event: RinkEvent, turn: number) => {
    const point = points.find((each) => each.event === event.id && each.turn === turn);
    const reason = point && `${event.name}: won on turn ${turn}, impulse ${point.impulse}.`;
    return (
      <td {...(reason && why(reason))}>
        {point ? <Icon name="star" /> : turn < view.turn || view.over ? "–" : <i />}
      </td>
    );
  };
  return (
    <section class="card scoreboard" aria-label="Scoreboard">
      <div class="split">
        <h2>Score</h2>
        <b class="figure" {...why("Each event offers one point every turn.")}>
          {points.length}
        </b>
      </div>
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
              <th scope="row" {...why(event.goal)}>
                <EventName event={event} events={events}>
                  {progressOf(event, view, name).text}
                </EventName>
              </th>
              {turns.map((turn) => cell(event, turn))}
            </tr>
          ))}
        </tbody>
      </table>
      {rivals.map((seat) => (
        <p class="split">
          {seat} <b>{view.scores[seat]}</b>
        </p>
      ))}
    </section>
  );
}
