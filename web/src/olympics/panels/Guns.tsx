import { why } from "../../ui/Why";
import type { Gun, Sheet } from "../types";

function stateOf({ load, ready, rounds }: Gun): string {
  const state = ready ? load : "spent";
  return rounds === null ? state : `${state}, ${rounds} rounds`;
}

/** Each mount's weapons and their loads, which only their owner knows. */
export function Guns({ guns, capacitor, sheet }: { guns: Gun[]; capacitor: string; sheet: Sheet }) {
  const row = ({ id, name }: Sheet["systems"][0]) => {
    const states = guns.filter(({ system }) => system === id).map(stateOf);
    const counted = [...new Set(states)].map(
      (state) =>
        `${states.filter((other) => other === state).length} ${/^\d/.test(state) ? "with " : ""}${state}`,
    );
    return (
      states.length > 0 && (
        <li
          class="split"
          {...why(
            "A spent weapon waits for the next turn, and at least 8 impulses.",
            "olympics/fire",
          )}
        >
          <span class="muted">{name}</span>
          {counted.join("; ")}
        </li>
      )
    );
  };
  return (
    <ul class="guns" aria-label="Weapons">
      {!sheet.craft && (
        <li
          class="split"
          {...why("Energy stored for the phasers. The energy form charges it.", "olympics/weapons")}
        >
          <span class="muted">Phaser capacitor</span>
          {capacitor}
        </li>
      )}
      {sheet.systems.map(row)}
    </ul>
  );
}
