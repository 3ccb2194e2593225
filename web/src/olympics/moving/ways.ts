import type { Citation } from "../../ui/RuleLink";
import { count } from "../../ui/words";
import type { Hex, View } from "../types";
import type { Fact } from "./facts";
import { movesOf, ordersOf, type Route, routeTo, type Stop } from "./routes";
import type { Plot } from "./usePlot";

export interface Way {
  look: "safe" | "risky";
  title: string;
  /** From where the ship is now. */
  route: Route;
  /** It passes the earlier waypoints otherwise than the plotted route does. */
  instead: boolean;
  facts: Fact[];
  /** What to add to the plan, to take it. */
  stop: Stop;
}

/** The ways to one more waypoint that have come so far, the surest first. */
export function waysTo(plot: Plot, hex: Hex): Way[] {
  const { plan, route: plotted } = plot;
  const ways: Way[] = [];
  for (const [part, reach] of Object.entries(plot.reach.parts)) {
    const kind = reach?.kinds[hex];
    const onward = reach ? routeTo(reach.nodes, reach.best[hex]) : [];
    if (!plan || !reach || !kind || !onward.length) continue;
    const route = [...movesOf(plan.steps.slice(0, reach.kept)), ...onward];
    const instead = plotted.some((move, index) => move.order !== route[index]?.order);
    const stop: Stop = { to: hex };
    if (part === "het" || part === "risky") stop.by = part;
    // Left to itself, the search would rather wait for the next turn than hit the wall.
    if (part === "costly" && !instead) stop.way = ordersOf(route.slice(plotted.length));
    const isShortcut = part === "risky" && ways.some((way) => way.route.length > route.length);
    ways.push({
      look: kind === "safe" || kind === "het" ? "safe" : "risky",
      title: `${isShortcut ? "Risky shortcut" : reach.titles[kind]}: there on impulse ${route.at(-1)?.impulse}`,
      route,
      instead,
      facts: plot.factsOf(route, instead ? 0 : plotted.length),
      stop,
    });
  }
  return ways;
}

/** The stop for a picked hex: its first way, or on request its last. With none, the server decides. */
export function stopFor(plot: Plot, hex: Hex, { shortcut }: { shortcut: boolean }): Stop {
  if (shortcut && plot.reach.searching) return { to: hex, by: "risky" };
  return waysTo(plot, hex).at(shortcut ? -1 : 0)?.stop ?? { to: hex };
}

/** What it would mean to go to a hex: the one preview, whether it is pointed at or typed. */
export function describeWays(view: View, plot: Plot, hex: Hex) {
  const { searching } = plot.reach;
  const ways = waysTo(plot, hex);
  const snow = view.snow[hex];
  const notes = [
    `Hex ${hex}${snow ? `, snow that holds you for ${count(snow, "move")}` : ""}.`,
    ways[0]?.instead && "This is the whole route, with another facing at a waypoint.",
  ];
  const facts = ways.flatMap((found) => found.facts);
  const chief = facts.find(({ tone }) => tone === "risk" || tone === "bad") ?? facts[0];
  const rule: Citation = chief?.rule ?? "olympics/turning";
  return {
    ways,
    nothing: searching ? "Looking for a route…" : "Out of reach this turn",
    /** Whether the hex may be picked all the same, for the next turn. */
    isLater: !ways.length && !searching && view.turn < view.options.turns,
    searching,
    rule,
    note: notes.filter(Boolean).join(" "),
  };
}
