import type { MeetGameRow, MeetView } from "../net/schema";
import { controlText } from "../online/words";
import type { TimeControl } from "../online/types";
import { capitalize, count } from "../ui/words";

export const nameOf = ({ name, entrant }: { name: string | null; entrant: number }) =>
  name ?? `Entrant ${entrant}`;

export const isDuel = ({ format }: MeetView) => format.kind === "heats" && format.heat_size === 2;

/** The meet's format, in a sentence or two. */
export function formatText(meet: MeetView): string {
  const { kind, attempts, rounds, final, clock, bots, options } = meet.format;
  const who = bots ? "Bots may enter." : "People only.";
  if (kind === "solitaire")
    return `Solitaire: ${count(attempts, "attempt")} each, through the same storms. ${who}`;
  const heats = isDuel(meet) ? "All against all" : `${count(rounds, "round")} of heats`;
  const edition =
    typeof options.edition === "string" ? `${capitalize(options.edition)} edition. ` : "";
  return `${edition}${heats}${final ? ", then a final" : ""}. ${controlText(clock as TimeControl)}. ${who}`;
}

export function stageText({ stage, round, format }: MeetView): string {
  if (stage === "playing" && format.kind === "heats")
    return `Round ${round}${format.rounds ? ` of ${format.rounds}` : ""}`;
  return { entries: "Taking entries", playing: "Open", final: "The final", closed: "Closed" }[
    stage
  ];
}

/** How a table of the standings is worked out. */
export function scoringText(meet: MeetView, isAllAround: boolean): string {
  const { kind, win, final } = meet.format;
  if (kind === "solitaire") return "Each entrant's best attempt counts. Equals share a medal.";
  if (!isAllAround) return "The points of all the heats are added up. A final adds none.";
  const places = isDuel(meet)
    ? `A win earns ${win} and a draw half, and those who stay win the games that a leaver owed them.`
    : `First in a heat earns ${win} and last 0, with the others evenly between.`;
  const byFinal = final ? " The final decides the top places." : "";
  return `${places} Points scored in the games part equals.${byFinal}`;
}

export function gameTitle({ format }: MeetView, { round, is_final }: MeetGameRow): string {
  if (format.kind === "solitaire") return `Attempt ${round}`;
  return is_final ? "Final" : `Round ${round}`;
}

export const GAME_STATES: Record<MeetGameRow["state"], string> = {
  waiting: "waiting to start",
  playing: "in play",
  finished: "finished",
  walkover: "not played",
  void: "void",
  unfinished: "not finished in time",
};
