import type { Citation } from "../../ui/RuleLink";
import { count } from "../../ui/words";
import type { Hex, View } from "../types";
import type { Fact } from "./facts";
import { hitsWall, type Route } from "./routes";
import type { Plot } from "./usePlot";

export interface Way {
  look: "safe" | "risky";
  title: string;
  facts: Fact[];
}

/** What it would mean to go to a hex: the one preview, whether it is pointed at or typed. */
export function describeWays(view: View, plot: Plot, hex: Hex) {
  const { safe, risky, detour, searching } = plot.waysTo(hex);
  const way = (route: Route, look: Way["look"], name: string, from = plot.route.length): Way => ({
    look,
    title: `${name}: there on impulse ${route.at(-1)?.impulse}`,
    facts: plot.factsOf(route, from),
  });
  const ways = [
    safe && way(safe, "safe", hitsWall(safe) ? "Along the wall" : "Safe way", detour && 0),
    risky &&
      way(risky, "risky", safe && risky.length < safe.length ? "Risky shortcut" : "Risky way"),
  ].filter((found) => found !== null);
  const snow = view.snow[hex];
  const notes = [
    `Hex ${hex}${snow ? `, snow that holds you for ${count(snow, "move")}` : ""}.`,
    detour && "The safe way is the whole route, with another facing at your last waypoint.",
    !ways.length && !searching && plot.route.length > 0 && "A step back may open a way.",
  ];
  const nothing = searching ? "Looking for a route…" : "Out of reach this turn";
  const facts = ways.flatMap((found) => found.facts);
  const chief = facts.find(({ tone }) => tone === "risk" || tone === "bad") ?? facts[0];
  const rule: Citation = chief?.rule ?? "olympics/turning";
  return { ways, nothing, searching, rule, note: notes.filter(Boolean).join(" ") };
}
