import { count } from "../shell/words";
import type { Plot } from "./moving/usePlot";
import type { RinkTable } from "./types";
import { focusOf } from "./view";

const TITLES: Record<string, string> = { bump: "Bump the puck?", reserve: "You are hit" };

export const WATCHING = { title: "Skating…", text: "Click the ice to skip ahead." };

export function wallPrompt(damage: number) {
  const text = `${damage} damage would get past your reinforcement. Press again to take it, or steer clear.`;
  return { title: "Into the wall?", text };
}

/** What to do now. */
export function promptFor(table: RinkTable, plot: Plot, spoiled: boolean) {
  const { question, legal } = table;
  if (!question) return { title: "Waiting", text: `It is up to ${table.waiting.join(" and ")}.` };
  if (question.name === "energy") {
    if (spoiled)
      return {
        title: "Route spoiled",
        text: "A roll went against you, and the turn is over. Choose your speed for the next.",
      };
    const text = "Faster covers more ice; slower turns tighter. You steer once the turn starts.";
    return { title: "Choose your speed", text };
  }

  const { name, ship } = focusOf(table);
  const moves = plot.maps.safe?.moves_left;
  if (plot.route.length) {
    if (moves === 0)
      return { title: "Ready to go", text: "This route uses every move of the turn. Press Go." };
    const more = moves ? `You have ${count(moves, "move")} to spare: pick` : "Pick";
    return { title: "Go, or plot on", text: `${more} another hex, or press Go.` };
  }
  const title = TITLES[question.name];
  const aside = question.name === "bump" ? " To grab it instead, leave it lying first." : "";
  if (title) return { title, text: question.prompt + aside };

  const left = table.own[name]?.moves_left ?? 0;
  const steer = `Pick a hex to skate to: you have ${count(left, "move")} left this turn.`;
  if (!left || ship.tumbling) {
    const text = "Coast to the end of the turn, or give another order.";
    return { title: ship.tumbling ? "Tumbling" : "No moves left", text };
  }
  if (spoiled) return { title: "Route spoiled", text: `The roll went against you. ${steer}` };
  if (legal.includes("tractor puck")) {
    return {
      title: "The puck is in reach",
      text: "Grab it and tow it through a net, or pick a hex to skate to.",
    };
  }
  const towing = table.units.puck.held_by === name ? " You are towing the puck." : "";
  return { title: "Plot your route", text: steer + towing };
}
