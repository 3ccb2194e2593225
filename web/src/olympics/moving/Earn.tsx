import { Glyph, Icon } from "../../ui/Icon";
import { why } from "../../ui/Why";
import { count } from "../../ui/words";
import { lookOf } from "../board/looks";
import { centre, pair } from "../hex";
import type { RinkEvent, RinkTable } from "../types";
import type { Plot } from "./usePlot";

interface Props {
  table: RinkTable;
  plot: Plot;
}

/** A button for each event that skating can win, which adds the best safe way to it to the plan. */
export function Earn({ table, plot }: Props) {
  const { events } = table.rink;
  const open = events.filter(({ id, kind }) => kind !== "targets" && !table.progress[id]?.taken_by);
  // In a puzzle, to find the way is the task.
  if (!open.length || table.gloves.length || table.lesson?.puzzle) return null;

  const button = (event: RinkEvent) => {
    const { tone, icon } = lookOf(event, events);
    const isEarned = plot.shown?.points.some((point) => point.event === event.id) ?? false;
    const times = plot.stops.length ? [] : (plot.reach.latest?.gates[event.id] ?? []);
    const near = times.filter((impulse) => impulse !== null).length;
    const gates = count(times.length, event.kind === "nets" ? "net" : "gate");
    const reach = times.length ? ` Within this turn's reach: ${near} of its ${gates}.` : "";
    return (
      <button
        key={event.id}
        class={tone}
        disabled={isEarned}
        onClick={() => plot.add({ earn: event.id })}
        {...why(`Add the best safe way to this point.${reach}`, `olympics/${event.rule ?? "7.1"}`)}
      >
        {isEarned ? <Icon name="star" /> : <Glyph path={icon} />}
        <span class="spoken">Earn </span>
        {event.name}{" "}
        {times.length > 0 && (
          <small>
            {near}/{times.length}
          </small>
        )}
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
