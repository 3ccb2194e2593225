import { why } from "../../ui/Why";
import type { Gun, Sheet, Ship } from "../types";

/** Loads that the figures beside a weapon's name tell well enough. */
const PLAIN_LOADS = new Set(["ready", "armed", "empty"]);

/** "2 armed; 1 empty". */
export function tally(states: string[]): string {
  const counted = (state: string) =>
    `${states.filter((other) => other === state).length} ${/^\d/.test(state) ? "with " : ""}${state}`;
  return [...new Set(states)].map(counted).join("; ");
}

/** A ship's weapons by kind, and how many of each could fire now, all at once. */
export function Guns({ guns, ship, sheet }: { guns: Gun[]; ship: Ship; sheet: Sheet }) {
  const kinds = [...new Set(sheet.systems.flatMap(({ kind }) => kind ?? []))];
  const chip = (kind: string) => {
    const mounts = sheet.systems.filter((system) => system.kind === kind);
    // In playback a box is lost before the list of guns is renewed.
    const alike = mounts.flatMap(({ id }) =>
      guns.filter(({ system }) => system === id).slice(0, ship.boxes[id]),
    );
    const name = mounts[0]?.name.replace(/ \(.*| torpedo.*/, "");
    const rested = alike.filter((gun) => gun.ready && gun.loaded).length;
    const ready = alike.filter((gun) => gun.in_volley).length;
    const limit =
      ready < rested
        ? " The capacitor cannot pay for more. All phasers share it, and the heavier are counted first."
        : "";
    const loads = tally(alike.map(({ load }) => load).filter((load) => !PLAIN_LOADS.has(load)));
    const reason = `${name}: ${ready} of ${alike.length} loaded and ready.${limit} The ship display has each one's arc and next shot.`;
    return (
      alike.length > 0 && (
        <li class={ready ? "" : "idle"} {...why(reason, "olympics/fire")}>
          {name}{" "}
          <b>
            {ready}/{alike.length}
          </b>
          {loads && <em>{loads}</em>}
        </li>
      )
    );
  };
  return (
    <ul class="ready-guns" aria-label="Ready weapons">
      {kinds.map(chip)}
    </ul>
  );
}
