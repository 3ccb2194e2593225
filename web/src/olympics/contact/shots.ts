/** The server's preview of fire, and the order made from a player's picks. */

export interface Effect {
  weapons: number;
  expected: number;
  /** Of a check, or of killing a seeker. */
  chance: number;
  /** The same, against a likely amount of reinforcement. */
  guarded: number;
}

export interface WeaponOffer {
  weapon: string;
  name: string;
  /** Its name when it fires straight at a unit. */
  title: string;
  /** If not, `expected` is the chance that it works. */
  harms: boolean;
  mode: string;
  label: string;
  about: string;
  ready: number;
  most: number;
  expected: number;
  why_not: string | null;
}

export interface Shot {
  range: number;
  shield: number | null;
  all: Effect & { order: string };
  weapons: WeaponOffer[];
}

export interface Shots {
  bar: string | null;
  guard: number;
  targets: Record<string, Shot>;
  order?: {
    legal: boolean;
    error?: string;
    rule?: string | null;
    effects?: Record<string, Effect>;
    batteries?: string;
  };
}

export interface Salvo {
  weapon: string;
  mode: string;
  target: string;
  number: number;
}

export function sameAim(one: Omit<Salvo, "number">, other: Omit<Salvo, "number">): boolean {
  return one.weapon === other.weapon && one.mode === other.mode && one.target === other.target;
}

/** Each part has its own verb, so that the text can also stand in a route. */
export function fireOrder(salvos: Salvo[]): string {
  return salvos
    .map(({ weapon, number, target, mode }) =>
      `fire ${weapon} ${number} at ${target} ${mode}`.trim(),
    )
    .join(", ");
}
