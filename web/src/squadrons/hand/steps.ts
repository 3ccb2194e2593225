import { count } from "../../ui/words";
import type { Offer } from "../sea/WarshipCard";
import type { Advice, Forecast, SeaTable } from "../types";
import { attackOrder, cardAt, type Choice, discardOrder, firerOf, pickCard } from "./choice";

export interface Action {
  label: string;
  look?: "primary" | "golden";
  /** Missing while the action is not ready. */
  take?: () => void;
}

/** One step toward an order: what the prompt says, its buttons, and the ships to pick from. */
export interface Step {
  title: string;
  text: string;
  actions: Action[];
  offers?: Map<string, Offer>;
  /** Given while a move is being chosen. */
  forecast?: Forecast | null;
}

export interface Desk {
  table: SeaTable;
  choice: Choice;
  choose(choice: Choice): void;
  send(order: string): void;
}

/** Short words for a ship's card, by the verb of the order. */
const ON_SHIP: Record<string, string> = {
  repair: "Repair",
  extinguish: "Put out",
  react: "Draw fire",
};

const titleOf = (table: SeaTable, advice: Advice) => table.cards[advice.card]?.title ?? advice.card;
const cancel = ({ choose }: Desk): Action => ({ label: "Cancel", take: () => choose({}) });

function ordering(desk: Desk, label: string, order: string, look?: Action["look"]): Action[] {
  return desk.table.legal.includes(order) ? [{ label, look, take: () => desk.send(order) }] : [];
}

/** A button that picks the first card in hand that passes a test, if any does. */
function picking(desk: Desk, label: string, test: (advice: Advice) => boolean): Action[] {
  const { table, choice, choose } = desk;
  const place = table.hand.findIndex(test);
  return place < 0 ? [] : [{ label, take: () => choose(pickCard(table, choice, place)) }];
}

const canRepair = (advice: Advice) =>
  advice.card === "damage-control" && advice.uses.some((use) => use.ship);
const canMove = (advice: Advice) => advice.uses.some((use) => use.posture);

function moving({ table, choose }: Desk): Action[] {
  const card = table.hand.findIndex(canMove);
  return card < 0 ? [] : [{ label: "Move…", take: () => choose({ card, moving: true }) }];
}

/** The cards that can be played now, one of each name. */
function playable({ hand }: SeaTable): Advice[] {
  const usable = hand.filter((advice) => !advice.why_not);
  return [...new Map(usable.map((advice) => [advice.card, advice])).values()];
}

function discarding(desk: Desk, places: number[]): Step {
  const { table, choose } = desk;
  const label = `Discard ${count(places.length, "card")}`;
  const [confirm = { label, look: "primary" } satisfies Action] = ordering(
    desk,
    label,
    discardOrder(table, places),
    "primary",
  );
  return {
    title: "Discard",
    text: `Pick the cards to throw away, which ends your turn. ${table.drawing_rule}`,
    actions: [
      confirm,
      { label: "Pick all", take: () => choose({ discards: [...table.hand.keys()] }) },
      cancel(desk),
    ],
  };
}

function aiming(desk: Desk, advice: Advice): Step {
  const { table, choice, choose, send } = desk;
  const firer = firerOf(table, choice);
  const critical = cardAt(table, choice.critical);
  const hits = advice.hits ?? 0;
  const offers = new Map<string, Offer>();
  for (const name of advice.firers) {
    const look =
      name === firer
        ? ({ role: "chosen", label: "Fires" } as const)
        : ({ role: "firer", label: "Can fire" } as const);
    offers.set(name, { ...look, take: () => choose({ ...choice, firer: name }) });
  }
  for (const name of advice.targets) {
    const take = () => send(attackOrder(table, choice, name));
    const label = advice.sinks.includes(name) ? "Sinks" : count(hits, "hit");
    offers.set(name, { role: "target", label, hits, take });
  }
  const criticals = advice.criticals.filter((card) => card !== critical?.card);
  const extra = critical ? ` and a ${critical.card} critical` : "";
  return {
    title: "Pick a target",
    text: `${firer} attacks for ${count(hits, "hit")}${extra}.${advice.firers.length > 1 ? " Or pick another lit ship to fire." : ""}`,
    actions: [
      ...criticals.flatMap((offered) =>
        picking(
          desk,
          `${critical ? "Use" : "Add"} ${table.cards[offered]?.title}`,
          ({ card }) => card === offered,
        ),
      ),
      cancel(desk),
    ],
    offers,
  };
}

/** A use that names a ship is offered on that ship. Any other, or a ship's second, is a button. */
function using(desk: Desk, advice: Advice): Step {
  const { table, choice, send } = desk;
  const offers = new Map<string, Offer>();
  const actions: Action[] = [];
  for (const { order, label, ship } of advice.uses) {
    const short = ON_SHIP[order.split(" ")[0] ?? ""];
    if (ship && short && !offers.has(ship))
      offers.set(ship, { role: "use", label: short, take: () => send(order) });
    else actions.push(...ordering(desk, label, order, "primary"));
  }
  const cost = table.question?.name === "turn" ? "this card and your whole turn" : "only this card";
  const hints = [
    offers.size > 0 && "Pick one of your lit ships.",
    canMove(advice) && `Turning costs ${cost}.`,
    canMove(advice) &&
      offers.size === 0 &&
      playable(table).filter(canMove).length > 1 &&
      "Or pick another reaction card.",
  ];
  return {
    title: titleOf(table, advice),
    text: hints.filter(Boolean).join(" ") || (table.cards[advice.card]?.text ?? ""),
    actions: [...actions, cancel(desk)],
    forecast: canMove(advice) && (choice.moving || offers.size === 0) ? table.forecast : null,
    offers,
  };
}

function answering(desk: Desk): Step {
  const { table } = desk;
  const answers = playable(table).flatMap((advice) => {
    const [{ order = "", ship = null } = {}] = advice.uses;
    const label = titleOf(table, advice);
    return ship
      ? picking(desk, `${label}…`, ({ card }) => card === advice.card)
      : ordering(desk, label, order);
  });
  const target = table.attack?.target;
  return {
    title: `${table.seat}: ${table.attack_sinks ? `${target} would sink` : "under fire"}`,
    text: table.question?.prompt ?? "",
    actions: [...answers, ...ordering(desk, "Take the hit", "pass", "primary")],
  };
}

function countering(desk: Desk): Step {
  return {
    title: `${desk.table.seat}: answer the move`,
    text: desk.table.question?.prompt ?? "",
    actions: [...moving(desk), ...ordering(desk, "Hold course", "pass", "primary")],
  };
}

function opening(desk: Desk): Step {
  const { table, choose } = desk;
  const mayDiscard = table.legal.some((order) => order.startsWith("discard "));
  const mayFire = table.hand.some((advice) => advice.targets.length);
  const begun = table.action !== null;
  const hidden = table.smoke.length === table.seats.length - 1;
  const ties = table.edition.break_off_loses_ties ? " You would lose a tie." : "";
  const pick = mayFire
    ? `Pick a card to fire${table.action === "fire" ? " again" : ""}.`
    : `You have nothing to fire${hidden ? " through the smoke" : ""}.`;
  return {
    title: `${table.seat}: your turn`,
    text: table.legal.includes("break off")
      ? `${pick} You may break off, which ends the game on the present score.${ties}`
      : pick,
    actions: [
      ...ordering(desk, "Break off", "break off", "golden"),
      ...ordering(desk, "Reinforce", "reinforce"),
      ...picking(desk, "Repair…", canRepair),
      ...moving(desk),
      ...(mayDiscard ? [{ label: "Discard…", take: () => choose({ discards: [] }) }] : []),
      ...ordering(
        desk,
        begun ? "End turn" : "Pass",
        "pass",
        begun && !mayFire ? "primary" : undefined,
      ),
    ],
  };
}

/** The step that a seat with a question has reached. */
export function stepAt(desk: Desk): Step {
  const { table, choice } = desk;
  const advice = cardAt(table, choice.card);
  if (choice.discards) return discarding(desk, choice.discards);
  if (advice && !advice.why_not)
    return advice.targets.length ? aiming(desk, advice) : using(desk, advice);
  if (choice.critical !== undefined) {
    return {
      title: "Pick a salvo",
      text: "A critical is fired together with a salvo card.",
      actions: [cancel(desk)],
    };
  }
  const { name } = table.question ?? {};
  const step =
    name === "reaction" ? answering(desk) : name === "counter" ? countering(desk) : opening(desk);
  return advice?.why_not ? { ...step, text: `${titleOf(table, advice)}: ${advice.why_not}` } : step;
}
