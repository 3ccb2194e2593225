import { useState } from "preact/hooks";
import { usePreview } from "../../net/useLoad";
import { range } from "../hex";
import type { Hex, RinkTable } from "../types";
import { decisionOf, focusOf, isActing, hasContact, seekersOf, shipsOf } from "../view";
import type { Shots } from "./shots";

/** A hostile unit within this many hexes becomes the target until the player picks one. */
const NEAR = 8;

export interface Candidate {
  name: string;
  /** The name of the ship that launched the unit, or of the unit itself if it is a ship. */
  ship: string;
  hex: Hex;
  range: number;
  /** Whether it is a rival's ship, a seeker that chases this one, or the biathlon's target. */
  hostile: boolean;
}

/** Everything else on the ice but the puck, nearest first. */
function candidatesOf(table: RinkTable): Candidate[] {
  const { name: me, ship } = focusOf(table);
  const ships = shipsOf(table)
    // A craft has no tractor beam to use on its own side, so a click on a friend plots a route there instead.
    .filter(
      ([name, other]) => name !== me && other.in_play && !(ship.craft && other.seat === ship.seat),
    )
    .map(([name, { seat, hex }]) => ({ name, ship: name, hex, hostile: seat !== ship.seat }));
  const seekers = seekersOf(table).map(([name, { kind, owner, hex, target }]) => ({
    name,
    ship: owner,
    hex,
    hostile: target === me || kind === "target",
  }));
  return [...seekers, ...ships]
    .flatMap(({ hex, ...rest }) =>
      hex && ship.hex ? { ...rest, hex, range: range(ship.hex, hex) } : [],
    )
    .sort((one, other) => one.range - other.range);
}

/** The unit that the player is looking at: the one picked, else one in its beam, else a near threat. */
export function useTarget(table: RinkTable, active: boolean) {
  const [picked, setPicked] = useState<{ at: string; moment: string; name: string | null }>();
  const at = decisionOf(table);
  const candidates = hasContact(table) ? candidatesOf(table) : [];
  const { name: me } = focusOf(table);
  const isPicked = picked?.at === at;
  // The picked target is kept for the whole impulse, so that a second launch needs no second pick.
  const moment = `${me} ${table.turn}.${table.impulse}`;
  const kept = candidates.find(({ name }) => name === picked?.name && picked.moment === moment);
  const linked = ({ name }: Candidate) =>
    table.links.some(({ holder, target }) => holder === me && target === name);
  const threat = ({ hostile, range }: Candidate) => hostile && range <= NEAR && isActing(table);
  const target = isPicked
    ? candidates.find(({ name }) => name === picked.name)
    : (kept ?? candidates.find(linked) ?? candidates.find(threat));
  const asked = active && target && table.impulse > 0 ? {} : null;
  const { value: shots, error } = usePreview<Shots>(table, "shots", asked);
  return {
    candidates,
    target,
    isPicked,
    shots,
    error,
    shot: target && shots?.targets[target.name],
    pick: (name: string | null) => setPicked({ at, moment, name }),
  };
}

export type Targeting = ReturnType<typeof useTarget>;
