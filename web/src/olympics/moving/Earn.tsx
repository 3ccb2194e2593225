import { Glyph, Icon } from "../../ui/Icon";
import { useKeys } from "../../ui/useKeys";
import { why } from "../../ui/Why";
import { count } from "../../ui/words";
import { lookOf } from "../board/looks";
import { centre, pair } from "../hex";
import type { RinkEvent, RinkTable } from "../types";
import { focusOf, isContested } from "../view";
import type { Plot } from "./usePlot";

interface Props {
  table: RinkTable;
  plot: Plot;
}

/** The events that skating can still win in this turn. In a puzzle, to find the way is the task. */
function openEvents(table: RinkTable): RinkEvent[] {
  if (table.gloves.length || table.lesson?.puzzle) return [];
  return table.rink.events.filter(({ id, kind }) => {
    const { taken_by, enough } = table.progress[id] ?? {};
    // Among rivals, another ship may yet do more.
    const isSafe = !isContested(table) && enough?.includes(focusOf(table).name);
    return kind !== "targets" && !taken_by && !isSafe;
  });
}

/** For each open event that the plan does not earn, by its id: what adds the best safe way to it. */
export function earners({ table, plot }: Props): Map<string, () => void> {
  const earned = plot.shown?.points.map(({ event }) => event) ?? [];
  const wanted = openEvents(table).filter(({ id }) => !earned.includes(id));
  return new Map(wanted.map(({ id }) => [id, () => plot.add({ earn: id })]));
}

/** A button for each open event, and a number key by its place on the scoreboard. */
export function Earn({ table, plot }: Props) {
  const { events } = table.rink;
  const open = openEvents(table);
  const adders = earners({ table, plot });
  const keyOf = (event: RinkEvent) => String(events.indexOf(event) + 1);
  useKeys(
    plot.active
      ? Object.fromEntries(open.map((event) => [keyOf(event), adders.get(event.id)]))
      : {},
  );
  if (!open.length) return null;

  const button = (event: RinkEvent) => {
    const { tone, icon } = lookOf(event, events);
    const isEarned = !adders.has(event.id);
    const times = plot.stops.length ? [] : (plot.reach.latest?.gates[event.id] ?? []);
    const near = times.filter((impulse) => impulse !== null).length;
    const gates = count(times.length, event.kind === "nets" ? "net" : "gate");
    const reach = times.length ? ` Within this turn's reach: ${near} of its ${gates}.` : "";
    return (
      <button
        key={event.id}
        class={tone}
        disabled={isEarned}
        onClick={adders.get(event.id)}
        {...why(
          `Add the best safe way to this point (key ${keyOf(event)}).${reach}`,
          `olympics/${event.rule ?? "7.1"}`,
        )}
      >
        {isEarned ? <Icon name="star" /> : <Glyph path={icon} />}
        <span class="spoken">Earn </span>
        {event.name}
      </button>
    );
  };
  return (
    <div class="plan-chips" role="group" aria-label="Events">
      <small>Best way to</small>
      {open.map(button)}
    </div>
  );
}

/** On each gate and net within the turn's reach, the first impulse on which the ship can be there. */
export function GateTimes({ table, plot }: Props) {
  if (table.gloves.length) return null;
  const times = table.rink.events.flatMap(({ id, gates = [] }) =>
    gates.flatMap(([top, bottom], index) => {
      const impulse = plot.reach.latest?.gates[id]?.[index];
      const middle = { x: centre(top).x, y: (centre(top).y + centre(bottom).y) / 2 };
      return impulse ? { impulse, middle } : [];
    }),
  );
  return (
    <g>
      {times.map(({ impulse, middle }) => (
        <g class="gate-time" transform={`translate(${pair(middle)})`}>
          <circle r=".95" />
          <text>{impulse}</text>
        </g>
      ))}
    </g>
  );
}
