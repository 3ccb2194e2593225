import { useState } from "preact/hooks";
import { why } from "../../shell/Why";
import { count } from "../../shell/words";
import type { Secrets, Sheet, Ship, View } from "../types";
import { colourOf, focusOf, isCrowded, sheetOf, shipsOf } from "../view";
import { HET_REASON } from "../words";
import { Guns } from "./Guns";
import { Shields } from "./Shields";
import { Systems } from "./Systems";

export type Reading = [name: string, value: string, reason: string, tone?: string];

export function footing(ship: Ship, icy: boolean): Reading {
  const reading = (value: string, reason: string, tone: string): Reading => [
    "Footing",
    value,
    reason,
    tone,
  ];
  if (ship.tumbling)
    return reading("Tumbling", "The ship spins out of control until it stops.", "bad");
  if (!icy)
    return reading("No ice", "Ice is off in this game, so no maneuver needs a roll.", "good");
  if (ship.footing)
    return reading(
      "Firm",
      "The last move was straight, so the next maneuver needs no ice roll.",
      "good",
    );
  return reading(
    "Slippery",
    "A turn or slip now needs an ice roll. One straight move makes it safe.",
    "risk",
  );
}

export function turning(ship: Ship): Reading {
  const wait = ship.turn_mode - ship.turn_count;
  return [
    "Can turn",
    wait > 0 ? `in ${count(wait, "hex", "hexes")}` : "Now",
    `Turn mode: at this speed the ship needs ${count(ship.turn_mode, "hex", "hexes")} between turns. Slower ships turn tighter.`,
    wait > 0 ? "risk" : "good",
  ];
}

function readings(ship: Ship, sheet: Sheet, icy: boolean, own?: Secrets): Reading[] {
  const all: (Reading | false | undefined)[] = [
    [
      "Speed",
      `${ship.speed}${ship.reverse ? " reverse" : ""}`,
      `Hexes moved in a whole turn. Each costs this ship ${sheet.move_cost} energy.`,
    ],
    typeof ship.next_speed === "number" && [
      "Next impulse",
      `speed ${Math.abs(ship.next_speed)}`,
      "A change of speed is announced one impulse ahead.",
      "risk",
    ],
    footing(ship, icy),
    turning(ship),
    ship.debt > 0 && [
      "In snow",
      count(ship.debt, "move"),
      "The snow takes this many more moves before the ship is free.",
      "risk",
    ],
    ["Crew", String(ship.crew), `Of ${sheet.crew} crew units. Tumbles and breakdowns cost some.`],
    own && ["Batteries", own.batteries, "Stored energy, to spend on a hit or a sudden need."],
    own && [
      "Beam energy",
      own.tractor_energy,
      "Tractor energy left this turn. A farther puck takes more.",
    ],
    own && own.hets > 0 && ["High-energy turns", String(own.hets), HET_REASON],
    own &&
      own.general > 0 && [
        "All-round guard",
        String(own.general),
        "Reinforcement that soaks up damage from any side.",
      ],
  ];
  return all.filter((reading) => !!reading);
}

export function Readings({ readings }: { readings: Reading[] }) {
  return (
    <dl class="readings">
      {readings.map(([name, value, reason, tone]) => (
        <div class="split" {...why(reason)}>
          <dt>{name}</dt>
          <dd class={tone}>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

/** One ship's systems: the viewer's, the target's, or the one whose tab was pressed since. */
export function ShipCard({ view, inspected }: { view: View; inspected?: string }) {
  const focus = focusOf(view);
  const usual = inspected ?? focus.name;
  const [tab, setTab] = useState({ usual, name: usual });
  const ships = shipsOf(view);
  const wanted = tab.usual === usual ? tab.name : usual;
  const [name, ship] = ships.find(([each]) => each === wanted) ?? [focus.name, focus.ship];
  const crowded = isCrowded(view);
  const sheet = sheetOf(view, ship);
  if (!sheet) return null;
  const own = view.own[name];
  const harm = ship.internals ? `${count(ship.internals, "hit")} inside` : "Hull sound";
  return (
    <section class="card ship-card" aria-label={own || !crowded ? "Your ship" : `${name}'s ship`}>
      {crowded && (
        <div class="tabs">
          {ships.map(([each]) => (
            <button
              style={colourOf(view, each)}
              aria-label={`${each}'s systems`}
              aria-pressed={each === name}
              onClick={() => setTab({ usual, name: each })}
            >
              {each}
            </button>
          ))}
        </div>
      )}
      <div class="split">
        <h2>{sheet.name}</h2>
        <span
          class="muted"
          {...why("Damage that gets past the shields knocks out the boxes below.")}
        >
          {ship.destroyed ? "Destroyed" : harm}
        </span>
      </div>
      <div class="row">
        <Shields ship={ship} sheet={sheet} reinforcement={own?.reinforcement} />
        <Readings readings={readings(ship, sheet, view.options.ice, own)} />
      </div>
      <Systems ship={ship} sheet={sheet} />
      {crowded && own && <Guns guns={own.guns} capacitor={own.capacitor} sheet={sheet} />}
      {crowded && !own && !view.over && (
        <small>Its energy, reinforcement and weapon loads are secret.</small>
      )}
    </section>
  );
}
