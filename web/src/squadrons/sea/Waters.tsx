import { seatColour } from "../../table/seats";
import { why } from "../../ui/Why";
import { oneTo } from "../../ui/words";
import { Plan } from "../art/Plan";
import type { Range, View } from "../types";
import { RANGES, vesselsOf } from "../view";

/** Degrees from a bow that points at the enemy. */
export const HEADINGS: Record<Range, number> = { close: 0, medium: -90, long: -180 };

const RULE =
  "Each squadron points its bow (−1), side (0) or stern (+1) at the enemy. " +
  "Below zero in all, the range is close and hits are doubled. Above zero it is long: hits are " +
  "halved, torpedoes cannot be used, and a critical may sink a ship outright.\n" +
  "To turn, discard a reaction card as your whole turn.";

function LeadShip({ view, seat, side }: { view: View; seat: string; side: string }) {
  const posture = view.postures[seat] ?? "medium";
  const [lead, ...others] = vesselsOf(view, seat).filter(({ hull }) => !hull.sunk);
  const needed = view.turns_to_break_off;
  const done = Math.min(needed, view.long_turns[seat] ?? 0);
  const steer = { "--heading": `${HEADINGS[posture]}deg`, ...seatColour(view.seats, seat) };
  const breaking = `After ${needed} of its turns in a row at long range, ${seat} may break off and end the game.`;
  return (
    <div class={`station ${side}`} style={steer}>
      <svg
        viewBox="-62 -62 124 124"
        role="img"
        aria-label={`${seat} is ${RANGES[posture].heading}`}
      >
        {others.slice(0, 4).map(({ ship }, index) => (
          <g key={ship.name} class="consort" style={{ "--file": index >> 1, "--rank": index % 2 }}>
            <Plan ship={ship} />
          </g>
        ))}
        {lead && <Plan ship={lead.ship} />}
      </svg>
      <p {...why(breaking, "squadrons/1.7")}>
        <span>
          <b>{seat}</b> {RANGES[posture].heading}
        </span>
        <span
          class="break-count"
          role="img"
          aria-label={`${done} of ${needed} turns toward breaking off`}
        >
          Break off
          {oneTo(needed).map((turn) => (
            <i class={turn <= done ? "done" : ""} />
          ))}
        </span>
      </p>
    </div>
  );
}

/** The water between two squadrons: their headings, and the range that those make. */
export function Waters({ view, near, far }: { view: View; near: string; far: string }) {
  const { factor, effect } = RANGES[view.range];
  return (
    <section class="waters" aria-label="Range" data-range={view.range}>
      <span class="range-line" />
      <LeadShip key={near} view={view} seat={near} side="near" />
      <LeadShip key={far} view={view} seat={far} side="far" />
      <div class="range-plate" {...why(RULE, "squadrons/1.2")}>
        <h3>
          {view.range} range <b>{factor}</b>
        </h3>
        <span>{effect}</span>
      </div>
    </section>
  );
}
