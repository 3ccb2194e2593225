/** A player's choice of ships. The server says on each sheet which options admit it, and checks the budget. */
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

/** A ship as it will play: a weapon's word for each option mount. */
export interface Entrant {
  sheet: Sheet;
  mounts: string[];
}

type Limits = Pick<Options, "fighters_only" | "budget" | "empires">;

/** The ships of the kind that is played, whatever their empires. An own ship replaces one of its id. */
export function sheetsOnOffer(catalog: Catalog, { fighters_only, budget }: Limits): Sheet[] {
  const { ships, extra_ships, craft, own_ships } = catalog;
  const builtIn = [...ships, ...extra_ships, ...craft].filter(({ id }) =>
    own_ships.every((own) => own.id !== id),
  );
  return [...builtIn, ...own_ships].filter(
    ({ admission }) =>
      admission?.fighters_only === fighters_only && (budget > 0 || !admission.needs_budget),
  );
}

export function allowedSheets(catalog: Catalog, limits: Limits): Sheet[] {
  const { empires } = limits;
  return sheetsOnOffer(catalog, limits).filter(
    ({ admission }) =>
      !empires.length || empires.some((empire) => admission?.empires.includes(empire)),
  );
}

/** The ships that a line-up takes in turn: the usual ones that a seat can afford, or else any that it can. */
function usualSheets({ sheets, budget }: Fleet): Sheet[] {
  const affordable = sheets.filter(({ points }) => !budget || points <= budget);
  const rank = ({ admission }: Sheet) => admission?.usual ?? Infinity;
  const usual = affordable.filter((sheet) => rank(sheet) < Infinity);
  return usual.length ? usual.sort((one, other) => rank(one) - rank(other)) : affordable;
}

/** A choice that the options rule out gives way to the usual ship for this `place` in the line-up. */
export function entrantOf(fleet: Fleet, choice: Choice, place = 0): Entrant {
  const chosen = fleet.sheets.find(({ id }) => id === choice.id);
  const usualShips = usualSheets(fleet);
  const sheet = chosen ?? usualShips[place % usualShips.length] ?? fleet.sheets[0];
  const mounts = sheet.mounts.map(({ choices, default: usual }, index) => {
    const wanted = chosen && choice.mounts?.[index];
    return choices.find(({ word, kind }) => word === wanted || kind === wanted)?.word ?? usual;
  });
  return { sheet, mounts: withoutHalves(sheet, mounts) };
}

function mountsFilled(sheet: Sheet, index: number, wanted: string | undefined): number {
  return sheet.mounts[index]?.choices.find(({ word }) => word === wanted)?.mounts ?? 1;
}

/** The numbers of the mounts in the same place as this one, itself included. */
function mountsBeside({ mounts }: Sheet, index: number): number[] {
  return [...mounts.keys()].filter((other) => mounts[other]?.place === mounts[index]?.place);
}

/** A large weapon that has lost one of its mounts is replaced by the default weapon in the other. */
function withoutHalves(sheet: Sheet, fit: string[]): string[] {
  return sheet.mounts.map(({ default: usual }, index) => {
    const alike = mountsBeside(sheet, index).filter((other) => fit[other] === fit[index]);
    const filled = alike.length - (alike.length % mountsFilled(sheet, index, fit[index]));
    return alike.indexOf(index) < filled ? (fit[index] ?? usual) : usual;
  });
}

/** The fit with this weapon in one mount. A large weapon takes the nearest mount beside it too. */
export function refit({ sheet, mounts }: Entrant, index: number, word: string): string[] {
  const taken = mountsBeside(sheet, index)
    .filter((other) => other === index || mounts[other] !== word)
    .sort((one, other) => Math.abs(one - index) - Math.abs(other - index))
    .slice(0, mountsFilled(sheet, index, word));
  return withoutHalves(
    sheet,
    mounts.map((held, other) => (taken.includes(other) ? word : held)),
  );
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
  const fit = isRefitted(entrant) && `with ${entrant.mounts.join(" ")}`;
  const seat = more.seat && more.seat !== name && `seat ${more.seat}`;
  return [name, entrant.sheet.id, more.start, fit, seat].filter(Boolean).join(" ");
}

export function costOf(entrants: Entrant[]): number {
  return entrants.reduce((sum, { sheet }) => sum + sheet.points, 0);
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
    for (const { kind, name, word, mounts: filled } of choices) {
      if (word === usual) add(kind, name, -1);
      if (word === (fit[index] ?? usual)) add(kind, name, 1 / filled);
    }
  });
  const rank = (kind: string) => (kind.startsWith("phaser") ? 1 : 0);
  return [...weapons]
    .filter(([, { boxes }]) => boxes > 0)
    .toSorted(([one], [other]) => rank(one) - rank(other))
    .map(([, { name, boxes }]) => `${boxes} × ${name}`);
}
