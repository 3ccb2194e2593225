import { capitalize, count } from "../ui/words";
import type { Gathering, Occupant, TimeControl } from "./types";

export function botName(bot: string): string {
  return bot.includes("-")
    ? capitalize(bot.split("-").toReversed().join(" "))
    : `${capitalize(bot)} bot`;
}

export function occupantName({ name, bot, vacant }: Occupant): string {
  if (vacant) return vacant === "open" ? "Open seat" : "Invited";
  return name ?? (bot ? botName(bot) : "Nameless");
}

/** A person's name where the seat has one, and otherwise the seat's. */
export function nameAt({ players }: Gathering, seat: string): string {
  return players[seat]?.name ?? seat;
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
