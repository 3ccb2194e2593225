import { useKeys } from "../../ui/useKeys";
import { why } from "../../ui/Why";
import { oneTo } from "../../ui/words";
import { heading } from "../words";
import { GRAB, menusOf } from "./menus";
import { goalText, type Offer, previewing } from "./offer";
import { OrderMenu } from "./OrderMenu";
import type { PlanOffer } from "./routes";
import type { Plot } from "./usePlot";

/** A shot is offered at its top speed, and stands for every slower one too. */
function ordersIn({ order, top_speed }: PlanOffer): string[] {
  if (top_speed === null) return [order];
  return [0, ...oneTo(top_speed)].map((speed) => order.replace(/\d+$/, String(speed)));
}

interface Props {
  plot: Plot;
  turn: number;
  offer: Offer;
}

/** What can be done with the puck at the selected point of the plan. */
export function PuckOffers({ plot, turn, offer }: Props) {
  const offers = plot.chances?.offers.filter(({ kind }) => kind !== "het") ?? [];
  const menus = menusOf(offers.flatMap(ordersIn));
  const grab = menus.find(({ verb }) => verb === GRAB);
  const scoring = offers.find(({ goal, direction }) => goal && direction);
  const release = offers.find(({ kind }) => kind === "shoot");
  useKeys({ g: grab && (() => plot.insert(GRAB)) });
  return (
    <>
      {grab && (
        <button class="golden" onClick={() => plot.insert(GRAB)} {...why(grab.about, grab.rule)}>
          {grab.name} <kbd>G</kbd>
        </button>
      )}
      {release && (
        <div class="row">
          {scoring?.goal && scoring.direction && (
            <button
              class="golden wide"
              onClick={() => plot.insert(scoring.order)}
              {...previewing(offer, { shot: scoring })}
              {...why(
                `Shoot ${heading(scoring.direction)}. ${goalText(scoring.goal, turn)}.`,
                "olympics/8.4",
              )}
            >
              Shoot to score
            </button>
          )}
          <button
            class="wide"
            onClick={() => plot.insert(release.order.replace(/\d+$/, "0"))}
            {...why(
              "Let the puck lie. You can take it up again, at another range.",
              "olympics/8.4",
            )}
          >
            Drop the puck
          </button>
        </div>
      )}
      {menus
        .filter((menu) => menu !== grab)
        .map((menu) => (
          <OrderMenu
            key={menu.verb}
            {...{ menu, offer, offers, turn }}
            open={false}
            send={plot.insert}
          />
        ))}
    </>
  );
}
