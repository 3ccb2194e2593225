import type { Advice, SeaTable } from "../types";
import { familyOf } from "./PlayingCard";

/** What has been picked toward an order. Cards go by their places in the hand. */
export interface Choice {
  card?: number;
  critical?: number;
  firer?: string;
  discards?: number[];
  /** The card was picked in order to move, though it may have another use. */
  moving?: boolean;
}

export function cardAt(table: SeaTable, place: number | undefined): Advice | undefined {
  return place === undefined ? undefined : table.hand[place];
}

/** The choice after a click on a card. A second click puts a card back. */
export function pickCard(table: SeaTable, choice: Choice, place: number): Choice {
  const { discards, card, critical } = choice;
  if (discards) {
    const others = discards.filter((other) => other !== place);
    return { discards: discards.includes(place) ? others : [...others, place] };
  }
  if (place === card) return {};
  if (place === critical) return { ...choice, critical: undefined };
  const [picked, weapon, extra] = [place, card, critical].map((at) => cardAt(table, at));
  if (!picked) return choice;
  if (!picked.why_not && familyOf(table.cards[picked.card]) === "critical") {
    return weapon?.criticals.includes(picked.card)
      ? { ...choice, critical: place }
      : { critical: place };
  }
  return extra && picked.criticals.includes(extra.card)
    ? { card: place, critical }
    : { card: place };
}

/** The ship that will fire: the one picked, else the smallest, which keeps big guns for big cards. */
export function firerOf(table: SeaTable, choice: Choice): string | undefined {
  const ships = cardAt(table, choice.card)?.firers.flatMap((name) => table.fleet[name] ?? []);
  return choice.firer ?? ships?.sort((a, b) => a.calibre - b.calibre || a.hits - b.hits)[0]?.name;
}

export function attackOrder(table: SeaTable, choice: Choice, target: string): string {
  const card = cardAt(table, choice.card)?.card ?? "";
  const critical = cardAt(table, choice.critical)?.card;
  const weapon = table.cards[card]?.kind === "salvo" ? `salvo ${card}` : card.replace("-", " ");
  return `${weapon} from ${firerOf(table, choice)} at ${target}${critical ? ` with ${critical}` : ""}`;
}

export function discardOrder(table: SeaTable, places: number[]): string {
  return ["discard", ...places.map((place) => table.hand[place]?.card).sort()].join(" ");
}
