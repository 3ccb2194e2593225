import { Problem } from "../../ui/Problem";
import { RuleLink } from "../../ui/RuleLink";
import { useKeys } from "../../ui/useKeys";
import { capitalize, count } from "../../ui/words";
import { type Reading, Readings } from "../panels/ShipCard";
import { ActionList } from "../systems/ActionList";
import type { Actions } from "../systems/useActions";
import type { RinkTable, Seeker, Ship } from "../types";
import {
  colourOf,
  decisionOf,
  focusOf,
  hullLeft,
  isActing,
  seekerNamed,
  shipNamed,
  titleOf,
  withTitles,
} from "../view";
import { SHIELD_NAMES } from "../words";
import { BeamOrders } from "./BeamOrders";
import { ShotFacts } from "./ShotFacts";
import type { Shot } from "./shots";
import type { Targeting } from "./useTarget";
import { WeaponPicker } from "./WeaponPicker";

interface Props {
  table: RinkTable;
  targeting: Targeting;
  actions: Actions;
  act(order: string): void;
}

function seekerText({ kind, title = "seeker", owner, target, warhead }: Seeker): string {
  if (kind === "target") return "The first ship to do it enough damage takes the point.";
  return `${owner}'s ${title}${target && `, chasing ${target}`}${warhead ? `. Warhead ${warhead}` : ""}`;
}

function shieldHit({ shield }: Shot, ship?: Ship): Reading[] {
  if (!shield || !ship) return [];
  if (ship.craft)
    return [
      {
        name: "Hull",
        value: String(hullLeft(ship)),
        reason: "The damage that would destroy it.",
        rule: "olympics/craft",
      },
    ];
  const { panels } = ship.systems;
  if (panels)
    return [
      {
        name: "Panels",
        value: panels.text,
        reason: "What its banks hold. A full bank stops nothing.",
        rule: "olympics/panels",
      },
    ];
  const state = ship.dropped.includes(shield)
    ? "dropped"
    : count(ship.shields[shield - 1] ?? 0, "box", "boxes");
  const value = `${capitalize(SHIELD_NAMES[shield - 1] ?? "")}: ${state}`;
  return [
    {
      name: "Shield hit",
      value,
      reason: "The target's shield that faces you, and its boxes.",
      rule: "olympics/fire",
    },
  ];
}

/** Choosing a target, and all that can be done to it. */
export function TargetOrders({ table, targeting, actions, act }: Props) {
  const { candidates, target, shots, shot, pick } = targeting;
  const acting = isActing(table);
  const fire = acting && shot?.enough.weapons ? () => act(shot.enough.order) : undefined;
  // Seekers that chase someone else are picked on the ice.
  const listed = candidates.filter(
    (unit) => unit === target || unit.hostile || shipNamed(table, unit.name),
  );
  const next = listed[listed.findIndex((unit) => unit === target) + 1];
  useKeys({ f: fire, t: () => pick(next?.name ?? null) });
  if (!candidates.length) return null;

  const ship = target && shipNamed(table, target.name);
  const seeker = seekerNamed(table, target?.name);
  const own = focusOf(table).name;
  const isGuardedAgainst = seeker?.target === own && table.own[own]?.standing?.defend;
  const named = target && titleOf(table, target.name);
  const silent = shots?.bar
    ? `Your ship cannot fire: ${shots.bar}.`
    : "No charged weapon can hurt it from here.";
  return (
    <div class="stack targeting" role="group" aria-label="Target">
      <div class="split">
        <h3>{target ? `Target: ${named}` : "Targets"}</h3>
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
            aria-label={`Target ${titleOf(table, name)} ${count(range, "hex", "hexes")} away`}
            aria-pressed={name === target?.name}
            onClick={() => pick(name === target?.name ? null : name)}
          >
            {titleOf(table, name)} <small>{range}</small>
          </button>
        ))}
      </div>
      {target && seeker && (
        <small>
          {shots?.threats[target.name] ?? withTitles(table, seekerText(seeker))}
          {isGuardedAgainst &&
            " Your standing orders fire at it once it is close, if a weapon can."}
        </small>
      )}
      {target && shot && (
        <div>
          <Readings readings={shieldHit(shot, ship)} />
          {shot.enough.weapons > 0 ? (
            <ShotFacts
              effect={shot.enough}
              atShip={ship?.craft === null}
              guard={shots?.guard ?? 0}
            />
          ) : (
            <p class="muted">
              {silent} <RuleLink to="olympics/fire" />
            </p>
          )}
        </div>
      )}
      {fire && shot && (
        <>
          <button class="fire" aria-description={shot.enough.words} onClick={fire}>
            <span>
              Fire {count(shot.enough.weapons, "weapon")} at{" "}
              {seeker && seeker.kind !== "target" ? `the ${seeker.title}` : named}
            </span>{" "}
            <kbd>F</kbd>
          </button>
          <small>{shot.enough.words}</small>
        </>
      )}
      {target && <BeamOrders table={table} target={target.name} act={act} />}
      {target && <ActionList actions={actions} target={target.name} summary="Other attacks" />}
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
