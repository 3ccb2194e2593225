import { useState } from "preact/hooks";
import { Glyph, Icon } from "../../ui/Icon";
import { Problem } from "../../ui/Problem";
import { useKeys } from "../../ui/useKeys";
import { why } from "../../ui/Why";
import { angleOf, FACINGS } from "../hex";
import type { RinkTable } from "../types";
import { focusOf } from "../view";
import { heading, HET_REASON } from "../words";
import { type Offer, previewing } from "./offer";
import { ordersOf } from "./routes";
import type { WallWarning } from "./useWallWarning";
import type { Plot } from "./usePlot";

const STEPS = [
  { order: "left", name: "Turn left", keys: ["a", "arrowleft"], icon: "M16 21v-8L6 7m1 5-2-6 6-1" },
  { order: "slip left", name: "Slip left", keys: ["q"], icon: "M16 21v-3l-8-6V4M4 8l4-4 4 4" },
  { order: "ahead", name: "Ahead", keys: ["w", "arrowup"], icon: "M12 21V4M7 9l5-5 5 5" },
  { order: "slip right", name: "Slip right", keys: ["e"], icon: "M8 21v-3l8-6V4m-4 4 4-4 4 4" },
  {
    order: "right",
    name: "Turn right",
    keys: ["d", "arrowright"],
    icon: "M8 21v-8l10-6m-1 5 2-6-6-1",
  },
];

const isSingleStep = (order: string) => STEPS.some((step) => step.order === order);

interface Props {
  table: RinkTable;
  plot: Plot;
  offer: Offer;
  wallWarning: WallWarning;
}

/** One move at a time: made at once, or put into the plan at its selected point. */
export function Steps({ table, plot, offer, wallWarning }: Props) {
  const { plan, chances } = plot;
  const plotting = plot.stops.length > 0;
  const [barred, setBarred] = useState<{ order: string; chances: unknown }>();
  const isOpen = (order: string) =>
    !!chances && [...chances.moves, ...ordersOf(chances.offers)].includes(order);
  const isClearOfWall = table.own[focusOf(table).name]?.by_wall === false;
  // Only the wall calls for a warning, so elsewhere a step is sent without waiting for the plan.
  const give = (order: string) =>
    wallWarning.request(order, (now) =>
      now.plan || now.error || isClearOfWall
        ? { order: `route ${order}`, route: now.stepFor(order) ?? [] }
        : null,
    );
  const take = (order: string) => {
    if (plan && !isOpen(order)) setBarred({ order, chances });
    else if (plotting) plot.insert(order);
    else give(order);
  };
  const refusalOf = (order: string) => chances?.barred[order] ?? "No move is left in this turn.";
  const barredStep =
    barred?.chances === chances && STEPS.find(({ order }) => order === barred?.order);
  useKeys(
    Object.fromEntries(
      STEPS.flatMap(({ order, keys }) => keys.map((key) => [key, () => take(order)])),
    ),
  );

  const button = (order: string, name: string, about = "") => {
    const step = plot.isAtEnd ? plot.stepFor(order) : null;
    const move = step?.at(-1);
    const risky = !!(move?.roll || move?.breakdown);
    const facts = plot.factsOf(step, plot.route.length).map(({ text }) => `${text}.`);
    const refusal = plan && !isOpen(order) && isSingleStep(order) && refusalOf(order);
    const plain = move?.roll ? "olympics/3.2" : "olympics/turning";
    const rule = order.startsWith("het") ? "olympics/hets" : plain;
    return {
      class: wallWarning.warning?.control === order ? "warned" : risky ? "risky" : "",
      disabled: !isOpen(order),
      "aria-label": name,
      onClick: () => take(order),
      ...why([`${name}.`, about, ...facts, refusal].filter(Boolean).join(" "), rule),
      ...previewing(offer, { ways: step ? [{ look: risky ? "risky" : "safe", route: step }] : [] }),
    };
  };
  return (
    <>
      <div role="group" aria-label="Single steps">
        <small>{plotting ? "Add one move here" : "Or make one move at a time"}</small>
        <div class="keypad">
          {STEPS.map(({ order, name, keys, icon }) => (
            <button
              {...button(
                order,
                name,
                order.startsWith("slip") ? "Move to the side and keep your facing." : "",
              )}
            >
              <Glyph path={icon} />
              <kbd>{keys[0]?.toUpperCase()}</kbd>
            </button>
          ))}
        </div>
      </div>
      {barredStep && (
        <Problem
          text={`${barredStep.name} is not possible. ${refusalOf(barredStep.order)}`}
          rule="turning"
        />
      )}
      {FACINGS.some((facing) => isOpen(`het ${facing}`)) && (
        <details>
          <summary>High-energy turn</summary>
          <small>{HET_REASON}</small>
          <div class="keypad">
            {FACINGS.map((facing) => (
              <button {...button(`het ${facing}`, `Spin to face ${heading(facing)}`)}>
                <Icon name="arrow" turn={angleOf(facing)} />
              </button>
            ))}
          </div>
        </details>
      )}
    </>
  );
}
