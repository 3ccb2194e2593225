import { capitalize } from "../../ui/words";
import { Shields } from "../panels/Shields";
import { Status } from "../panels/Status";
import type { Secrets, Sheet, Ship } from "../types";
import { Boxes } from "./Boxes";
import type { Harm } from "./harm";
import { ShieldPlates } from "./ShieldPlates";
import { Weapons } from "./Weapons";

interface Props {
  sheet: Sheet;
  /** With none, it is the sheet of a new ship. */
  ship?: Ship;
  own?: Secrets;
  harm?: Harm;
}

function Figures({ sheet, ship, own }: Props) {
  const figures = {
    Speed: ship?.speed,
    "Top speed": sheet.craft?.top_speed,
    ...(!sheet.craft && {
      "Move cost": sheet.move_cost,
      "Breaks down on": `${ship?.breakdown ?? sheet.breakdown}+`,
      Crew: ship ? `${ship.crew} of ${sheet.crew}` : sheet.crew,
      "Cloak cost": sheet.cloak || undefined,
      Batteries: own?.batteries,
      Capacitor: own?.capacitor,
    }),
  };
  return (
    <dl class="ship-figures">
      {Object.entries(figures).map(
        ([name, figure]) =>
          figure !== undefined && (
            <div>
              <dt>{name}</dt>
              <dd>{figure}</dd>
            </div>
          ),
      )}
    </dl>
  );
}

function TurnModes({ sheet: { turn_modes: speeds } }: Props) {
  const band = (lowest: number, index: number) => {
    const next = speeds[index + 1];
    return next ? `${lowest}–${next - 1}` : `${lowest}+`;
  };
  return (
    <table class="turn-modes" aria-label="Turn modes">
      <tbody>
        <tr>
          <th scope="row">At speed</th>
          {speeds.map((lowest, index) => (
            <td>{band(lowest, index)}</td>
          ))}
        </tr>
        <tr>
          <th scope="row">Hexes to turn</th>
          {speeds.map((_, index) => (
            <td>{index + 1}</td>
          ))}
        </tr>
      </tbody>
    </table>
  );
}

function Systems({ sheet, ship, harm }: Props) {
  const systems = sheet.systems.filter(({ kind }) => !kind);
  return (
    <div class="system-groups">
      {[...new Set(systems.map(({ group }) => group))].map((group) => (
        <div>
          <h3>{capitalize(group)}</h3>
          <ul>
            {systems
              .filter((system) => system.group === group)
              .map((system) => (
                <li class={ship?.boxes[system.id] === 0 ? "gone" : ""}>
                  {system.name} <Boxes {...{ system, ship, harm }} />
                </li>
              ))}
          </ul>
        </div>
      ))}
    </div>
  );
}

/** A whole ship, box by box. The same drawing serves the screen and the printer. */
export function ShipDisplay(props: Props & { reword?: (text: string) => string }) {
  const { sheet, ship, own } = props;
  return (
    <div class="ship-display">
      <h2 class="on-paper">{sheet.name}</h2>
      <div class="stack">
        {ship?.systems.panels ? <Shields {...{ ship, sheet, own }} /> : <ShieldPlates {...props} />}
        <TurnModes {...props} />
      </div>
      <div class="stack">
        <Figures {...props} />
        <Weapons {...props} />
        {ship && <Status ship={ship} own={own} reword={props.reword} />}
      </div>
      <Systems {...props} />
      <small class="on-paper">
        From Wardroom, an unofficial fan project. {sheet.reconstructed}
      </small>
    </div>
  );
}
