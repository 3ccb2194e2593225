import { count } from "../../ui/words";
import { wedge } from "../hex";
import { tally } from "../panels/Guns";
import type { Gun, Secrets, Sheet, Ship, System } from "../types";
import { Boxes } from "./Boxes";
import type { Harm } from "./harm";

const MIDDLE = { x: 0, y: 0 };

/** Where a mount can point, with the bow up. */
function Arc({ system }: { system: System }) {
  return (
    <span class="row arc">
      <svg viewBox="-11 -11 22 22" aria-hidden="true">
        <circle r="10" />
        <path d={system.arc?.map(([first, last]) => wedge(MIDDLE, first, last, 10)).join("")} />
      </svg>
      <span>{system.arc_name?.split(/(?=\+)/).map((part) => [part, <wbr />])}</span>
    </span>
  );
}

/** The state of all of a mount's weapons, or else how many are in each. */
function inBrief(states: string[]): string {
  return new Set(states).size === 1 ? (states[0] ?? "") : tally(states);
}

function loadOf({ load, loaded, rounds }: Gun): string {
  if (rounds) return count(rounds, "round");
  if (load !== "ready") return load;
  return loaded && rounds === null ? "charged" : "empty";
}

/** A rival's loads are secret, so the most that can be said of a rested weapon is that it may fire. */
function nextShots(ship: Ship, { id }: System, guns?: Gun[]): string[] {
  const resting = (ship.next_shots[id] ?? []).map((at) => (at === "never" ? at : `from ${at}`));
  const rested = guns
    ? guns.filter(({ ready }) => ready).map(({ loaded }) => (loaded ? "now" : "once loaded"))
    : Array<string>(Math.max(0, (ship.boxes[id] ?? 0) - resting.length)).fill("now, if loaded");
  return [...rested, ...resting];
}

interface Props {
  sheet: Sheet;
  ship?: Ship;
  own?: Secrets;
  harm?: Harm;
}

/** A row for each mount. With no ship, the last two columns are left for a pencil. */
export function Weapons({ sheet, ship, own, harm }: Props) {
  const row = (system: System) => {
    // A game with nothing to fire at sends no guns.
    const guns = own?.guns.length ? own.guns.filter((gun) => gun.system === system.id) : undefined;
    const isGone = ship?.boxes[system.id] === 0;
    const unknown = ship && !own ? "secret" : "";
    return (
      <tr class={isGone ? "gone" : ""}>
        <th scope="row">{system.name}</th>
        <td>
          <Boxes {...{ system, ship, harm }} />
        </td>
        <td>
          <Arc system={system} />
        </td>
        <td class={guns ? "" : "muted"}>{guns ? inBrief(guns.map(loadOf)) : !isGone && unknown}</td>
        <td>{isGone ? "destroyed" : ship && inBrief(nextShots(ship, system, guns))}</td>
      </tr>
    );
  };
  return (
    <table class="weapon-rows" aria-label="Weapons">
      <thead>
        <tr>
          {["Weapon", "Boxes", "Arc", "Load", "Next shot"].map((name) => (
            <th scope="col">{name}</th>
          ))}
        </tr>
      </thead>
      <tbody>{sheet.systems.filter(({ kind }) => kind).map(row)}</tbody>
    </table>
  );
}
