import { capitalize, count } from "../ui/words";
import type { Table } from "../net/types";
import type { Gathering, Occupant, TimeControl } from "./types";

const LEVELS = new Map([
  ["coach-easy", "Easy"],
  ["coach-medium", "Medium"],
  ["coach", "Hard"],
]);

export function botName(bot: string): string {
  return `${LEVELS.get(bot) ?? capitalize(bot)} bot`;
}

/** The rival that is seated unless the player chooses another. */
export function usualBot(bots: string[]): string {
  return bots.includes("coach-medium") ? "coach-medium" : "greedy";
}

/** A game's bots as they are offered: its levels first, if it has any. */
export function offeredBots(bots: string[]): string[] {
  return [...bots.filter((bot) => LEVELS.has(bot)), ...bots.filter((bot) => !LEVELS.has(bot))];
}

export function occupantName({ name, bot, vacant }: Occupant): string {
  if (vacant) return vacant === "open" ? "Open seat" : "Invited";
  return name ?? (bot ? botName(bot) : "Nameless");
}

/** A person's name where the seat has one, and otherwise the seat's. */
export function nameAt({ players }: Gathering, seat: string): string {
  return players[seat]?.name ?? seat;
}

/** "Ann (Red)", or the seat alone where no named person plays it or one person plays them all. */
export function playerAt(table: Gathering | undefined, seat: string): string {
  const name = table?.online && table.players[seat]?.name;
  return name && name !== seat ? `${name} (${seat})` : seat;
}

/** Like `playerAt`, but it leaves out a player for whom a bot plays on. */
export function moverAt(table: Gathering, seat: string): string {
  return table.players[seat]?.bot ? seat : playerAt(table, seat);
}

/** The news of a rematch that somebody else has offered, while the offer stands. */
export function rivalsOfferText(table: Table): string | null {
  const { state, seat } = table.rematch_offer ?? {};
  const isRivals = state === "offered" && seat && !table.my_seats.includes(seat);
  return isRivals ? `${nameAt(table, seat)} offers a rematch.` : null;
}

/** What became of the offer of a rematch, if it has fallen through. */
export function lapsedOfferText(table: Table): string | null {
  const { state, seat } = table.rematch_offer ?? {};
  if (state !== "withdrawn" && state !== "declined") return null;
  if (!seat) return "The rematch was removed.";
  const who = table.my_seats.includes(seat) ? "You" : nameAt(table, seat);
  return `${who} ${state === "declined" ? "declined the rematch" : "withdrew the offer of a rematch"}.`;
}

export function controlText(clock: TimeControl | null): string {
  if (!clock) return "No clock";
  if ("days" in clock) return `${count(clock.days, "day")} a move`;
  const { seconds, increment } = clock;
  const start = seconds % 60 ? `${seconds} s` : `${seconds / 60} min`;
  return increment ? `${start} + ${increment} s` : start;
}

/** Time on a clock: "2d 5h", "1:05:09" or "4:07". */
export function timeText(exact: number): string {
  const seconds = Math.max(0, Math.ceil(exact));
  const [minutes, hours] = [Math.floor(seconds / 60), Math.floor(seconds / 3600)];
  const two = (part: number) => String(part % 60).padStart(2, "0");
  if (hours >= 24) return `${Math.floor(hours / 24)}d ${hours % 24}h`;
  return hours ? `${hours}:${two(minutes)}:${two(seconds)}` : `${minutes}:${two(seconds)}`;
}
