/** The server's preview of fire, and the order made from a player's picks. */
import type * as server from "../../net/schema";

export type Effect = server.OlympicsEffect;
export type WeaponOffer = server.OlympicsWeaponOffer;
export type Shot = server.OlympicsShotsAtTarget;
export type Shots = server.OlympicsShotsPreview;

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
