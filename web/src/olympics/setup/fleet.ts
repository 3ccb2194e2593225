/** Which ships the options allow, and a player's choice among them. */
import type { Catalog, Options, Sheet } from "../types";

export interface Fleet {
  /** Never empty. */
  sheets: [Sheet, ...Sheet[]];
  /** What each seat may spend, or 0 if ships cost nothing. */
  budget: number;
}

/** A ship as the player left it. With no id, it is whichever is usual in its place. */
export interface Choice {
  id?: string;
  mounts?: string[];
}

/** A ship as it will play: a weapon's kind for each option mount. */
export interface Entrant {
  sheet: Sheet;
  mounts: string[];
}

const ANY_EMPIRE = "any";
/** The ships with the simplest weapons, which fill a line-up first. */
const STARTERS = ["orion", "klingon", "kzinti", "federation"];
/** The fastest small craft, which every seat gets, so that a race of craft starts even. */
const USUAL_CRAFT = "stinger-2";

type Limits = Pick<Options, "fighters_only" | "budget" | "empires">;

/** The ships of the kind that is played, whatever their empires. */
export function sheetsOnOffer(catalog: Catalog, { fighters_only, budget }: Limits): Sheet[] {
  const { ships, extra_ships, craft, own_ships } = catalog;
  const own = own_ships.filter((sheet) => Boolean(sheet.craft) === fighters_only);
  const builtIn = fighters_only ? craft : [...ships, ...(budget > 0 ? extra_ships : [])];
  return [...builtIn.filter(({ id }) => own.every((sheet) => sheet.id !== id)), ...own];
}

export function allowedSheets(catalog: Catalog, limits: Limits): Sheet[] {
  const { empires } = limits;
  const offered = sheetsOnOffer(catalog, limits);
  return offered.filter(
    ({ empire }) => !empires.length || [...empires, ANY_EMPIRE].includes(empire),
  );
}

/** A choice that the options rule out gives way to the usual ship for this `place` in the line-up. */
export function entrantOf({ sheets, budget }: Fleet, choice: Choice, place = 0): Entrant {
  const chosen = sheets.find(({ id }) => id === choice.id);
  const affordable = sheets.filter(({ points }) => !budget || points <= budget);
  const rank = ({ id }: Sheet) => (STARTERS.includes(id) ? STARTERS.indexOf(id) : STARTERS.length);
  affordable.sort((one, other) => rank(one) - rank(other));
  const craft = affordable.find(({ id }) => id === USUAL_CRAFT);
  const sheet = chosen ?? craft ?? affordable[place % affordable.length] ?? sheets[0];
  const mounts = sheet.mounts.map(({ choices, default: usual }, index) => {
    const wanted = chosen && choice.mounts?.[index];
    return choices.find(({ kind }) => kind === wanted)?.kind ?? usual;
  });
  return { sheet, mounts };
}

export function isRefitted({ sheet, mounts }: Entrant): boolean {
  return sheet.mounts.some((mount, index) => mount.default !== mounts[index]);
}

/** A `ship` setting, as in "Red orion 0113 B with hellbore fusion seat Ann". */
export function shipLine(
  name: string,
  entrant: Entrant,
  more: { start?: string; seat?: string } = {},
) {
  const refit = isRefitted(entrant) && `with ${entrant.mounts.join(" ")}`;
  const seat = more.seat && more.seat !== name && `seat ${more.seat}`;
  return [name, entrant.sheet.id, more.start, refit, seat].filter(Boolean).join(" ");
}

export function costOf(entrants: Entrant[]): number {
  return entrants.reduce((sum, { sheet }) => sum + sheet.points, 0);
}

export function budgetProblem({ budget }: Fleet, entrants: Entrant[], who: string): string | null {
  const cost = costOf(entrants);
  return budget && cost > budget
    ? `${who} would spend ${cost} points, and the budget is ${budget}.`
    : null;
}

/** Each kind of weapon with its number, phasers last. A sheet lists its mounts' usual weapons. */
export function armament({ systems, mounts }: Sheet, fit: string[] = []): string[] {
  const weapons = new Map<string, { name: string; boxes: number }>();
  const add = (kind: string, name: string, boxes: number) =>
    weapons.set(kind, { name, boxes: boxes + (weapons.get(kind)?.boxes ?? 0) });
  // A system's name may end with its place on the ship, in brackets.
  for (const { kind, name, boxes } of systems)
    if (kind) add(kind, name.replace(/ \(.*/, ""), boxes);
  mounts.forEach(({ choices, default: usual }, index) => {
    for (const { kind, name } of choices) {
      add(kind, name, Number(kind === (fit[index] ?? usual)) - Number(kind === usual));
    }
  });
  const isPhaser = (kind: string) => Number(kind.startsWith("phaser"));
  return [...weapons]
    .filter(([, { boxes }]) => boxes > 0)
    .toSorted(([one], [other]) => isPhaser(one) - isPhaser(other))
    .map(([, { name, boxes }]) => `${boxes} × ${name}`);
}
