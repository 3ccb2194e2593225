import { useRef } from "preact/hooks";
import type { Entry, RinkTable } from "./types";
import { focusOf, isContested, motherOf, shipNamed } from "./view";

const FAILED_ROLLS = new Set(["ice", "slide", "breakdown"]);
const MISHAPS = new Set([
  ...["slide", "tumble", "tumble-end", "breakdown", "link-broken", "destroyed"],
  ...["check", "unlink", "beam-fails", "crippled", "dragged", "displaced", "webbed", "forestalled"],
]);
const CLASHES = new Set([
  ...["fire", "seeker-hit", "explosion", "link", "auction", "pulse", "break", "displace"],
  ...["esg-hit", "raid", "raid-blocked", "craft-hit", "land"],
]);
const MOST_CLASHES = 3;

/** What the player must not miss of the entries that followed their last order. */
export function newsIn(entries: Entry[], table: RinkTable) {
  const isOwn = (name = "") =>
    !isContested(table) || shipNamed(table, motherOf(name))?.seat === table.seat;
  // A seeker's slides and tumbles spoil nobody's route.
  const own = entries.filter(({ unit }) => isOwn(unit) && shipNamed(table, unit));
  const mishaps = own.filter(
    ({ kind }, index) => MISHAPS.has(kind) || (kind === "ice" && own[index + 1]?.kind === "tumble"),
  );
  const clashes = entries.filter(
    ({ kind, unit, target }) =>
      CLASHES.has(kind) && (kind === "auction" || isOwn(unit) || isOwn(target)),
  );
  return {
    mishaps,
    spoiled: mishaps.some(({ kind }) => FAILED_ROLLS.has(kind)),
    checked: mishaps.some(({ kind, unit }) => kind === "check" && unit === focusOf(table).name),
    points: own.filter(({ kind }) => kind === "point"),
    clashes: clashes.slice(-MOST_CLASHES),
  };
}

type Mark = Pick<RinkTable, "decision" | "epoch"> & { length: number; from: number };

/** The entries added since the seat's latest order. After a reload or an undo there are none. */
export function useRecent({ seat, decision, epoch, log }: RinkTable): Entry[] {
  const marks = useRef(new Map<string | null, Mark>()).current;
  const seen = marks.get(seat);
  const from =
    seen?.epoch !== epoch ? log.length : seen.decision === decision ? seen.from : seen.length;
  marks.set(seat, { decision, epoch, length: log.length, from });
  return log.slice(from);
}

const ROLLS = new Set(["internal", "spin"]);
const SKATING = new Set([
  "maneuver",
  "snow",
  "lost-move",
  "pole",
  "rotate",
  "repair",
  "ice",
  "slide",
]);

/** Whether an entry is a minor one: a die of damage or of a tumble, or another seat's skating. */
export function isDetail({ kind, unit = "" }: Entry, table: RinkTable): boolean {
  return (
    ROLLS.has(kind) || (SKATING.has(kind) && table.seat !== null && !Object.hasOwn(table.own, unit))
  );
}
