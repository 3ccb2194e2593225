import { count, percent } from "../../shell/words";
import type { RinkEvent } from "../types";
import { eventName } from "../view";
import { SHIELD_NAMES } from "../words";
import type { Odds, Route } from "./routes";

export interface Fact {
  tone: "point" | "good" | "risk" | "bad" | "snow";
  text: string;
}

function gateFacts(route: Route, events: RinkEvent[]): Fact[] {
  const earned = route.flatMap((move) => move.points ?? []);
  const gates = route.flatMap((move) => move.gate ?? []);
  return events.flatMap(({ id, name }): Fact[] => {
    const passes = gates.filter((event) => event === id).length;
    if (!passes || earned.includes(id)) return [];
    return [{ tone: "good", text: `Passes ${count(passes, `${name} gate`)}` }];
  });
}

function iceFacts(route: Route, odds: Odds): Fact[] {
  const rolls = route.filter((move) => move.roll).map((move) => move.impulse);
  if (!rolls.length) return [];
  const each = `${percent(odds.holds)} holds, ${percent(odds.slides)} slides, ${percent(odds.tumbles)} tumbles`;
  const text =
    rolls.length === 1
      ? `Ice roll on impulse ${rolls.join()}: ${each}`
      : `Ice rolls on impulses ${rolls.join(", ")}: each ${each}. All hold: ${percent(odds.holds ** rolls.length)}`;
  return [{ tone: "risk", text }];
}

function harmFacts(route: Route): Fact[] {
  const blows = new Map<string, number>();
  for (const { damage, cause, shield = 1 } of route) {
    const blow = `Hits ${cause === "pole" ? "a" : "the"} ${cause}|${SHIELD_NAMES[shield - 1]}`;
    if (damage) blows.set(blow, damage + (blows.get(blow) ?? 0));
  }
  return [...blows].map(([blow, damage]) => {
    const [what, shield] = blow.split("|");
    return { tone: "bad", text: `${what}: ${damage} damage to the ${shield} shield` };
  });
}

/** What a route would earn, risk and cost. */
export function factsOf(route: Route, odds: Odds, events: RinkEvent[]): Fact[] {
  const facts: Fact[] = [
    ...route
      .flatMap((move) => move.points ?? [])
      .map((id): Fact => ({ tone: "point", text: `+1 ${eventName(events, id)}` })),
    ...gateFacts(route, events),
    ...iceFacts(route, odds),
    ...harmFacts(route),
  ];
  for (const { order, breakdown, impulse, drops } of route) {
    if (order.startsWith("het") || breakdown) {
      const what = order.startsWith("het") ? "High-energy turn" : "Deep snow";
      const chance = breakdown ? `${percent(breakdown)} chance` : "no chance";
      facts.push({ tone: "risk", text: `${what} on impulse ${impulse}: ${chance} of a breakdown` });
    }
    if (drops) facts.push({ tone: "bad", text: `Loses the puck on impulse ${impulse}` });
  }
  const lost = route.filter((move) => move.lost).length;
  if (lost) facts.push({ tone: "snow", text: `${count(lost, "move")} lost in snow` });
  return facts;
}
