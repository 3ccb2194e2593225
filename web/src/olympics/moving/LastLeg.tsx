import { Icon } from "../../ui/Icon";
import { angleOf, FACINGS } from "../hex";
import { heading } from "../words";
import { type Offer, previewing } from "./offer";
import { type Route, ordersOf, waysTo } from "./routes";
import type { Plot } from "./usePlot";

/** The other ways to reach the last waypoint: safe or risky, and with each final facing. */
export function LastLeg({ plot, offer }: { plot: Plot; offer: Offer }) {
  const { route, lastChoices } = plot;
  const end = route.at(-1);
  if (!end || !lastChoices) return null;

  const isPlotted = (way: Route | null) =>
    way !== null && ordersOf(way).join() === ordersOf(route).join();
  const choose = (way: Route | null, look: "safe" | "risky") => ({
    disabled: !way,
    onClick: () => way && plot.replaceLast(way),
    ...previewing(offer, { [look]: way, instead: true }),
  });
  const here = waysTo(lastChoices, end.hex, end.facing);
  const best = waysTo(lastChoices, end.hex);
  const isRisky = isPlotted(here.risky) || isPlotted(best.risky);
  const safe = isRisky ? (here.safe ?? best.safe) : route;
  const risky = isRisky ? route : (here.risky ?? best.risky);
  return (
    <>
      {safe && risky && (
        <div class="row ways">
          <button class="wide" aria-pressed={!isRisky} {...choose(safe, "safe")}>
            Safe way <small>impulse {safe.at(-1)?.impulse}</small>
          </button>
          <button class="wide" aria-pressed={isRisky} {...choose(risky, "risky")}>
            Risky shortcut <small>impulse {risky.at(-1)?.impulse}</small>
          </button>
        </div>
      )}
      <div role="group" aria-label="Final facing">
        <small>Final facing, and the impulse of arrival</small>
        <div class="keypad">
          {FACINGS.map((facing) => {
            const ways = waysTo(lastChoices, end.hex, facing);
            const way = (isRisky ? ways.risky : null) ?? ways.safe ?? ways.risky;
            const risks = way !== null && way === ways.risky;
            const impulse = way?.at(-1)?.impulse;
            return (
              <button
                class={risks ? "risky" : ""}
                aria-label={`Arrive facing ${heading(facing)}${impulse ? ` on impulse ${impulse}` : ""}${risks ? ", risky" : ""}`}
                aria-pressed={facing === end.facing}
                {...choose(way, risks ? "risky" : "safe")}
              >
                <Icon name="arrow" turn={angleOf(facing)} />
                <small>{impulse ?? "–"}</small>
              </button>
            );
          })}
        </div>
      </div>
    </>
  );
}
