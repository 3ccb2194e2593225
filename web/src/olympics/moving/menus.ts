/** Sorts the legal orders into menus, and names them in plain words. */
import type { Citation } from "../../ui/RuleLink";
import { FACINGS } from "../hex";
import type { Facing } from "../types";

export const GRAB = "tractor puck";

export interface Choice {
  order: string;
  direction?: Facing;
  amount?: number;
}

export interface Menu {
  verb: string;
  name: string;
  about: string;
  rule?: Citation;
  /** What its number means. */
  amount: string;
  choices: Choice[];
}

const WORDS: Record<string, { name: string; about: string; amount?: string }> = {
  [GRAB]: {
    name: "Grab the puck",
    about: "Tow it with your tractor beam, and take it through the next net.",
  },
  "release puck": {
    name: "Shoot the puck",
    about: "Let it go, to slide on by itself. Speed 0 drops it.",
    amount: "Speed",
  },
  "rotate puck": { name: "Swing the puck", about: "Move the puck one hex, still in your beam." },
  bump: { name: "Bump the puck", about: "Knock it away, to slide on by itself.", amount: "Speed" },
  reinforce: {
    name: "Spend batteries",
    about:
      "Each point stops one of this damage. It costs one battery, or two if the shield is down.",
    amount: "Points",
  },
  resist: {
    name: "Fight the beam",
    about:
      "Spend beam energy or batteries to break free. It opens an auction: match the beam on you to win.",
  },
  accelerate: {
    name: "Speed up",
    about: "Use reserve power to go faster for the rest of the turn.",
    amount: "New speed",
  },
  "decelerate forward": {
    name: "Emergency stop, guard the front",
    about: "Stop soon, and put the energy saved into shields at the front.",
  },
  "decelerate aft": {
    name: "Emergency stop, guard the rear",
    about: "Stop soon, and put the energy saved into shields at the rear.",
  },
  "decelerate general": {
    name: "Emergency stop, guard all round",
    about: "Stop soon, and guard every side with the energy saved, at half the strength.",
  },
  het: {
    name: "High-energy turn on the spot",
    about: "Spin to any facing without waiting for a move. It may break the ship down.",
  },
  "tac left": {
    name: "Turn left on the spot",
    about: "A tactical maneuver: a stopped ship turns where it stands.",
  },
  "tac right": {
    name: "Turn right on the spot",
    about: "A tactical maneuver: a stopped ship turns where it stands.",
  },
  "tac later": {
    name: "See the others move, then turn",
    about:
      "Be asked again in this impulse, after ships and seekers move and before seekers strike.",
  },
  "fire-control on": {
    name: "Switch fire control on",
    about: "The tractor beam needs it. It takes a few impulses to work.",
  },
  tumble: { name: "Tumble on purpose", about: "Spin out of control, then stop with some damage." },
};

/** By an order's first word. */
const RULES: Record<string, Citation> = {
  tractor: "olympics/tractors",
  release: "olympics/8.4",
  rotate: "olympics/tractors",
  bump: "olympics/8.2",
  reinforce: "olympics/shields",
  resist: "olympics/auctions",
  accelerate: "olympics/speed",
  decelerate: "olympics/deceleration",
  het: "olympics/hets",
  tac: "olympics/tacs",
  "fire-control": "olympics/fire-control",
  tumble: "olympics/3.4",
};

const HAS_OWN_BUTTON = new Set(["pass", "ahead", "left", "right", "slip left", "slip right"]);

/** An order with no entry in `WORDS` is offered with its target, or by its system. */
export function menusOf(legal: string[]): Menu[] {
  const menus = new Map<string, Menu>();
  for (const order of legal) {
    // With a move due, a high-energy turn is one of the single steps.
    if (HAS_OWN_BUTTON.has(order) || (order.startsWith("het") && legal.includes("ahead"))) continue;
    const words = order.split(" ");
    const direction = words.find((word) => FACINGS.includes(word));
    const number = words.find((word) => /^\d+$/.test(word));
    const verb = words.filter((word) => word !== direction && word !== number).join(" ");
    const known = WORDS[verb];
    if (!known) continue;
    const { name, about, amount = "Amount" } = known;
    const rule = RULES[words[0] ?? ""];
    const menu = menus.get(verb) ?? { verb, name, about, rule, amount, choices: [] };
    menu.choices.push({ order, direction, amount: number ? Number(number) : undefined });
    menus.set(verb, menu);
  }
  return [...menus.values()];
}
