import { oneTo } from "../../ui/words";
import type { Sheet } from "../types";

const TURNS = oneTo(8);

/** The lines of the form under their headings. A ship gets only those that it can use. */
function linesOf(sheet: Sheet): [heading: string, lines: string[]][] {
  const has = (id: string) => sheet.systems.some((system) => system.id === id);
  const weapons = sheet.systems.filter(({ kind }) => kind && !/^(phaser|rack|anti)/.test(kind));
  const lines: Record<string, (string | false)[]> = {
    Power: [
      sheet.doubles ? "Warp engines, doubled or not" : "Warp engines",
      "Impulse engine",
      has("reactor") && "Reactors",
      "Total power",
    ],
    Spent: [
      "Life support and fire control",
      ...(sheet.shields.some(Boolean)
        ? ["Shields", "Reinforcement, by shield", "General reinforcement"]
        : ["Absorber panels"]),
      `Movement, at ${sheet.move_cost} a hex`,
      "High-energy turns, and turns on the spot",
      has("tractor") && "Tractor beams",
      "Phaser capacitor",
      ...weapons.map(({ name }) => name),
      sheet.cloak > 0 && `Cloak, at ${sheet.cloak}`,
      "Shuttles, transporters and repairs",
      "Recharging, and reserve warp",
      "Total spent",
    ],
    Noted: ["Speed, and its changes", "Charge in the batteries", "Charge in the capacitor"],
  };
  return Object.entries(lines).map(([heading, all]) => [
    heading,
    all.filter((line) => line !== false),
  ]);
}

/** A ship's energy form, to fill in with a pencil. A small craft has no energy to share out. */
export function PaperForm({ sheet }: { sheet: Sheet }) {
  if (sheet.craft) return null;
  return (
    <table class="paper-form">
      <caption>{sheet.name}: energy form</caption>
      {linesOf(sheet).map(([heading, lines]) => (
        <tbody>
          <tr class="heading">
            <th scope="col">{heading}</th>
            {TURNS.map((turn) => (
              <th scope="col">Turn {turn}</th>
            ))}
          </tr>
          {lines.map((line) => (
            <tr class={line.startsWith("Total") ? "total" : ""}>
              <th scope="row">{line}</th>
              {TURNS.map(() => (
                <td />
              ))}
            </tr>
          ))}
        </tbody>
      ))}
    </table>
  );
}
