import { why } from "../../ui/Why";
import { capitalize, count, oneTo } from "../../ui/words";
import type { Sheet, Ship } from "../types";

/** Every box of the ship's sheet, a row for each group of systems. Lost boxes are hollow. */
export function Systems({ ship, sheet }: { ship: Ship; sheet: Sheet }) {
  const groups = [...new Set(sheet.systems.map(({ group }) => group))];
  const row = (group: string) => {
    const systems = sheet.systems
      .filter((system) => system.group === group)
      .map((system) => ({ ...system, left: ship.boxes[system.id] ?? 0 }));
    const lost = systems.reduce((sum, { boxes, left }) => sum + boxes - left, 0);
    const all = systems.reduce((sum, { boxes }) => sum + boxes, 0);
    const reason = systems
      .map(({ name, boxes, left }) => `${name}: ${left} of ${count(boxes, "box", "boxes")}`)
      .join("\n");
    return (
      <li {...why(reason, "olympics/internals")}>
        <span class="muted">{capitalize(group)}</span>
        <span class="spoken">
          {all - lost} of {count(all, "box", "boxes")}
        </span>
        <span class="boxes">
          {systems.map(({ boxes, left }) => (
            <span>
              {oneTo(boxes).map((box) => (
                <i class={box > left ? "lost" : ""} />
              ))}
            </span>
          ))}
        </span>
        {lost > 0 && <b aria-hidden="true">−{lost}</b>}
      </li>
    );
  };
  return <ul class="systems">{groups.map(row)}</ul>;
}
