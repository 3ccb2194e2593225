import type { Voice } from "../../table/coach/types";
import { allOf, capitalize, count } from "../../ui/words";
import { actionsInWords, weaponsInWords } from "../wording";

const MOVE = /^(ahead|left|right|slip|het|tac|coast)( |$)/;

/** One part of an energy order, without the shorthand of typed orders. */
function spending(part: string): string {
  const [name, ...rest] = part.split(" ");
  const amount = Number(rest[0]);
  switch (name) {
    case "double":
      return `double ${rest.length ? `the ${allOf(rest)}` : "both warp"} engine${rest.length === 1 ? "" : "s"}`;
    case "het":
      return count(amount, "high-energy turn");
    case "tac":
      return rest[0] === "impulse"
        ? "an extra turn on the spot"
        : `${count(amount, "turn")} on the spot`;
    case "tractor":
      return `${amount} for the tractor beam`;
    case "reinforce":
      return "reinforce the shields";
    case "recharge":
      return `${amount} to the batteries`;
    case "hold":
      return amount ? `keep ${count(amount, "weapon")} loaded` : "keep no weapon loaded";
    case "capacitor":
      return `${amount} to the phasers`;
    case "arm": {
      const [weapon = "", number = "", ...mode] = rest;
      return `arm ${weaponsInWords(weapon, number, mode.join(" "))}`;
    }
    default:
      return part.replace(" from ", " from impulse ");
  }
}

/** A route is drawn on the ice, so only the actions before its first move are put into words. */
function deed({ order }: { order: string }): string {
  const [verb, ...words] = order.split(" ");
  if (verb === "place") {
    const [hex, facing, , puck] = words;
    return `Start in ${hex}, facing ${facing}${puck ? `, with the puck in ${puck}` : ""}`;
  }
  if (verb === "energy") {
    return `Energy: ${words.join(" ").split(", ").map(spending).join(", ") || "none"}`;
  }
  if (verb !== "route") return capitalize(actionsInWords([order]));
  const steps = words.join(" ").split(", ");
  const firstMove = steps.findIndex((step) => MOVE.test(step));
  const actions = capitalize(actionsInWords(firstMove < 0 ? steps : steps.slice(0, firstMove)));
  if (firstMove < 0) return actions;
  return actions ? `${actions}, then skate the marked route` : "Skate the marked route";
}

export const COACH: Voice = {
  name: "coach",
  measure: "Expected score",
  isRuleOfThumb: ({ positions }) => !positions,
  figure: (value) => value.toFixed(1),
  when: ({ turn, impulse }) =>
    !turn ? "The start" : impulse ? `Turn ${turn}, impulse ${impulse}` : `Start of turn ${turn}`,
  deed,
  sameness: "with the same ship, rules and storms. It is told of each storm only when it comes.",
};

export const RIVALS: Record<string, string> = {
  random: "Gives any legal order, and scores by accident.",
  greedy: "Heads for the nearest point, and shoots at what is close.",
  "coach-easy": "Takes the plain points, and misses the clever ones.",
  "coach-medium": "Links several events in a turn, and shoots when a check is likely.",
  coach:
    "The coach at full strength. It sees which points you are going for, and picks its fights.",
};
