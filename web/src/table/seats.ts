import type { Outcome, Terms, Vacancy } from "../online/types";
import type { BaseView, Table } from "../net/types";

/** Whether several people play this table at one screen. */
export function sharesScreen(table: Table): boolean {
  return table.my_seats.length > 1;
}

/** The person who should take the screen now, if it is not the one who has it. */
export function nextAtScreen(table: Table): string | undefined {
  if (!sharesScreen(table) || (table.seat && table.waiting.includes(table.seat))) return undefined;
  return table.waiting.find((seat) => table.my_seats.includes(seat));
}

/** Best first: by the server's places, or by score in a game that has none. */
export function seatsByPlace({ seats, scores }: BaseView, outcome?: Outcome | null): string[] {
  const place = (seat: string) => outcome?.places[seat] ?? 0;
  const score = (seat: string) => scores[seat] ?? 0;
  return seats.toSorted((one, other) => place(one) - place(other) || score(other) - score(one));
}

/** Each is dark enough to carry white text. */
const COLOURS = new Map([
  ["red", "#c22f3b"],
  ["blue", "#1f63c9"],
  ["green", "#17794f"],
  ["gold", "#96690a"],
  ["violet", "#7a45c2"],
  ["grey", "#5a6778"],
  ["orange", "#b8500c"],
  ["pink", "#b82f86"],
  ["teal", "#0c7685"],
]);

/** A style that sets `--seat`. A seat named for a colour has it, and the rest share out the others. */
export function seatColour(seats: string[], seat: string) {
  const names = seats.map((name) => name.toLowerCase());
  const free = [...COLOURS.keys()].filter((colour) => !names.includes(colour));
  const place = names.filter((name) => !COLOURS.has(name)).indexOf(seat.toLowerCase());
  return { "--seat": COLOURS.get(free[place] ?? seat.toLowerCase()) };
}

/** A seat as a set-up page holds it. An empty name takes the usual one, and no bot means a person. */
export interface SeatChoice {
  name: string;
  bot: string;
  /** For a person who plays from elsewhere: whether they are invited, or anyone may sit down. */
  vacant?: Vacancy;
}

export function isAtScreen({ bot, vacant }: SeatChoice): boolean {
  return !bot && !vacant;
}

/**
 * Whether the seat's player chooses in the waiting room. The table is then made with the usual ship
 * there, which anyone can read, and never with what was clicked on the set-up page.
 */
export function choosesLater(seat: SeatChoice, seats: SeatChoice[], { choices }: Terms): boolean {
  if (seat.bot || !choices) return false;
  return choices === "hidden" ? seats.some(({ vacant }) => vacant) : Boolean(seat.vacant);
}

export function seatNames(seats: SeatChoice[], usual: string[]): string[] {
  return seats.map(({ name }, index) => name.trim() || (usual[index] ?? ""));
}

/** The `bots` of a new table. */
export function botsBySeat(seats: SeatChoice[], names: string[]): Record<string, string> {
  return Object.fromEntries(seats.flatMap(({ bot }, index) => (bot ? [[names[index], bot]] : [])));
}

/** What must change before these seats can play, if anything. */
export function seatingProblem(seats: SeatChoice[]): string | null {
  if (seats.some(({ name }) => /\S\s+\S/.test(name))) return "Each name must be one word.";
  return seats.every(({ bot }) => bot) ? "At least one seat must be a person's." : null;
}
