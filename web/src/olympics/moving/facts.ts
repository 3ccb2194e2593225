import type { Citation } from "../../ui/RuleLink";
import { count, percent } from "../../ui/words";
import type { RinkEvent, View } from "../types";
import { eventName } from "../view";
import { SHIELD_NAMES } from "../words";
import { type Harm, harmOf } from "./harm";
import { whenText } from "./offer";
import type { Odds, Plan, Route } from "./routes";

export interface Fact {
  tone: "point" | "good" | "minor" | "risk" | "bad" | "snow" | "later";
  text: string;
  rule: Citation;
}

const HARM_RULES: Record<string, Citation> = { pole: "olympics/5.4", snow: "olympics/6.2" };

function gateFacts(route: Route, events: RinkEvent[]): Fact[] {
  const earned = route.flatMap((move) => move.points ?? []);
  const gates = route.flatMap((move) => move.gate ?? []);
  return events.flatMap(({ id, name }): Fact[] => {
    const passes = gates.filter((event) => event === id).length;
    if (!passes || earned.includes(id)) return [];
    return [
      { tone: "good", text: `Passes ${count(passes, `${name} gate`)}`, rule: "olympics/7.2" },
    ];
  });
}

function iceFacts(route: Route, odds: Odds): Fact[] {
  const rolls = route.filter((move) => move.roll).map((move) => move.impulse);
  if (!rolls.length) return [];
  const chances = `${percent(odds.holds)} holds, ${percent(odds.slides)} slides, ${percent(odds.tumbles)} tumbles`;
  const text =
    rolls.length === 1
      ? `Ice roll on impulse ${rolls.join()}: ${chances}`
      : `Ice rolls on impulses ${rolls.join(", ")}: each ${chances}. All hold: ${percent(odds.holds ** rolls.length)}`;
  return [{ tone: "risk", text, rule: "olympics/3.2" }];
}

function harmFact(harm: Harm, hasShields: boolean): Fact {
  const { cause, shield, damage, through, inside, times } = harm;
  const poles = times > 1 ? `${times} poles` : "a pole";
  const hits = `Hits ${cause === "pole" ? poles : `the ${cause}`}`;
  const rule = HARM_RULES[cause] ?? "olympics/5.1";
  if (!through)
    return { tone: "minor", text: `${hits}: reinforcement stops all ${damage} damage`, rule };
  const side = hasShields ? ` to the ${SHIELD_NAMES[shield - 1]} shield` : "";
  const past = through < damage ? `, ${through} past reinforcement` : "";
  const deep = inside ? `. It breaks through, with ${count(inside, "hit")} inside` : "";
  return { tone: "bad", text: `${hits}: ${damage} damage${side}${past}${deep}`, rule };
}

export interface Conditions {
  odds: Odds;
  events: RinkEvent[];
  hasShields: boolean;
}

/** What a route would earn, risk and cost, from move `from` on. */
export function factsOf(whole: Route, { odds, events, hasShields }: Conditions, from = 0): Fact[] {
  const route = whole.slice(from);
  const facts: Fact[] = [
    ...route
      .flatMap((move) => move.points ?? [])
      .map((id): Fact => ({
        tone: "point",
        text: `+1 ${eventName(events, id)}`,
        rule: "olympics/7.1",
      })),
    ...gateFacts(route, events),
    ...iceFacts(route, odds),
    ...harmOf(route).map((hit) => harmFact(hit, hasShields)),
  ];
  for (const { order, breakdown, impulse, drops } of route) {
    if (order.startsWith("het") || breakdown) {
      const what = order.startsWith("het") ? "High-energy turn" : "Deep snow";
      const chance = breakdown ? `${percent(breakdown)} chance` : "no chance";
      facts.push({
        tone: "risk",
        text: `${what} on impulse ${impulse}: ${chance} of a breakdown`,
        rule: "olympics/breakdown",
      });
    }
    if (drops)
      facts.push({
        tone: "bad",
        text: `Loses the puck on impulse ${impulse}`,
        rule: "olympics/8.3",
      });
  }
  const lost = route.filter((move) => move.lost).length;
  if (lost)
    facts.push({ tone: "snow", text: `${count(lost, "move")} lost in snow`, rule: "olympics/6.2" });
  return facts;
}

/** The facts of a plan's moves, with each point's impulse, the goals of its shots, and its ghost. */
export function planFacts(plan: Plan, ofMoves: Fact[], { rink, turn }: View): Fact[] {
  const facts = plan.points.map((point): Fact => ({
    tone: "point",
    text: `+1 ${eventName(rink.events, point.event)}, ${whenText(point, turn)}`,
    rule: "olympics/7.1",
  }));
  facts.push(...ofMoves.filter(({ tone }) => tone !== "point"));
  for (const { batteries, impulse } of plan.steps) {
    const text = `The grab on impulse ${impulse} takes ${batteries} from the batteries`;
    if (batteries) facts.push({ tone: "minor", text, rule: "olympics/tractors" });
  }
  const end = plan.ghost.at(-1);
  if (end) {
    const text = `On to ${end.hex} next turn: impulse ${end.impulse} at this speed`;
    facts.push({ tone: "later", text, rule: "olympics/speed" });
  }
  return facts;
}
