import { Problem } from "../../shell/Problem";
import { useKeys } from "../../shell/useKeys";
import { capitalize, count } from "../../shell/words";
import { type Reading, Readings } from "../panels/ShipCard";
import type { RinkTable } from "../types";
import { colourOf, decisionOf, isActing, seekersOf, shipNamed } from "../view";
import { SHIELD_NAMES } from "../words";
import { BeamOrders } from "./BeamOrders";
import { ShotFacts } from "./ShotFacts";
import type { Shot } from "./shots";
import type { Targeting } from "./useTarget";
import { WeaponPicker } from "./WeaponPicker";

interface Props {
  table: RinkTable;
  targeting: Targeting;
  act(order: string): void;
}

function shieldHit({ shield }: Shot, boxes: number[] = []): Reading[] {
  if (!shield) return [];
  const value = `${capitalize(SHIELD_NAMES[shield - 1] ?? "")}: ${count(boxes[shield - 1] ?? 0, "box", "boxes")}`;
  return [["Shield hit", value, "The target's shield that faces you, and its boxes."]];
}

/** Choosing a target, and all that can be done to it. */
export function TargetOrders({ table, targeting, act }: Props) {
  const { candidates, target, shots, shot, pick } = targeting;
  const acting = isActing(table);
  const fireAll = acting && shot?.all.weapons ? () => act(shot.all.order) : undefined;
  // Seekers that chase someone else are picked on the ice.
  const listed = candidates.filter(
    (each) => each === target || each.hostile || shipNamed(table, each.name),
  );
  const next = listed[listed.findIndex((each) => each === target) + 1];
  useKeys({ f: fireAll, t: () => pick(next?.name ?? null) });
  if (!candidates.length) return null;

  const ship = target && shipNamed(table, target.name);
  const drone = seekersOf(table).find(([name]) => name === target?.name)?.[1];
  const silent = shots?.bar
    ? `Your ship cannot fire: ${shots.bar}.`
    : "No charged weapon can hurt it from here.";
  return (
    <div class="stack targeting" role="group" aria-label="Target">
      <div class="split">
        <h3>{target ? `Target: ${target.name}` : "Targets"}</h3>
        {target ? (
          <span>
            range <b>{target.range}</b>
          </span>
        ) : (
          <small>with their ranges</small>
        )}
      </div>
      <div class="tabs">
        {listed.map(({ name, ship, range }) => (
          <button
            key={name}
            style={colourOf(table, ship)}
            aria-label={`Target ${name}, range ${range}`}
            aria-pressed={name === target?.name}
            onClick={() => pick(name === target?.name ? null : name)}
          >
            {name} <small>{range}</small>
          </button>
        ))}
      </div>
      {drone && (
        <small>
          {drone.owner}'s drone, chasing {drone.target}
        </small>
      )}
      {target && shot && (
        <div>
          <Readings readings={shieldHit(shot, ship?.shields)} />
          {shot.all.weapons > 0 ? (
            <ShotFacts effect={shot.all} atShip={!!ship} guard={shots?.guard ?? 0} />
          ) : (
            <p class="muted">{silent}</p>
          )}
        </div>
      )}
      {fireAll && shot && (
        <button class="fire" onClick={fireAll}>
          Fire {count(shot.all.weapons, "weapon")} at {target?.name} <kbd>F</kbd>
        </button>
      )}
      {target && <BeamOrders legal={table.legal} target={target.name} act={act} />}
      {target && shot && acting && !shots?.bar && (
        <WeaponPicker
          key={decisionOf(table)}
          table={table}
          target={target.name}
          offers={shot.weapons}
          act={act}
        />
      )}
      {target && !acting && (
        <small>Weapons and beams work once the ships have made this impulse's moves.</small>
      )}
      {target && !acting && table.question?.default === "pass" && (
        <button onClick={() => act("pass")}>Wait for that</button>
      )}
      <Problem text={targeting.error} />
    </div>
  );
}
