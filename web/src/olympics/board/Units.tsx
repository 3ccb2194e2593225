import { useRef } from "preact/hooks";
import { SeekerArt } from "../art/SeekerArt";
import { ShipArt } from "../art/ShipArt";
import { angleOf, arcAround, centre, lineThrough, onHex } from "../hex";
import type { Facing, Hex, Pose, Rink, Seeker, Ship, View } from "../types";
import { colourOf, hasSeveral, hullOf, motherOf, seekerNamed, seekersOf, shipsOf } from "../view";
import { puckLabelDrop, tagDrop, tagTiers } from "./tags";

const LONGEST_TAG = 8;

/** An angle for the facing that is reached from the last one by the shorter way round. */
function useAngle(facing: Facing): number {
  const angle = useRef(angleOf(facing));
  angle.current = angleOf(facing) + 360 * Math.round((angle.current - angleOf(facing)) / 360);
  return angle.current;
}

function slide(hex: Hex, angle = 0) {
  const { x, y } = centre(hex);
  return { transform: `translate(${x}px, ${y}px) rotate(${angle}deg)` };
}

/** How much of a ship each impulse of a cloak's fade takes from sight. */
const FADE = 0.16;
const FOOTPRINTS = [2.1, 2.7, 3.3, 3.9];

interface PieceProps extends Pose {
  hull: string;
  /** Absent while it is being placed. */
  ship?: Ship;
  /** Whether it is the one, of a player's several, that is being asked. */
  asked?: boolean;
}

export function ShipPiece({ hull, hex, facing, ship, asked }: PieceProps) {
  const { level = 0, exposed } = ship?.systems.cloak ?? {};
  const states = [
    ship?.destroyed ? "wrecked" : ship?.tumbling && "tumbling",
    ship?.craft && "craft",
    level > 0 && "cloaked",
  ];
  const look = ["piece ship", ...states].filter(Boolean).join(" ");
  return (
    <g class={look} style={slide(hex, useAngle(facing))} data-hex={hex}>
      {asked && <circle class="asked" r="2.6" />}
      {exposed && (
        <g class="footprints">
          {FOOTPRINTS.map((y, index) => (
            <ellipse cx={index % 2 ? 0.35 : -0.35} cy={y} rx=".2" ry=".34" />
          ))}
        </g>
      )}
      <circle class="halo" r="1.55" />
      {ship?.dropped.map((shield) => (
        <path class="gap" d={arcAround(60 * (shield - 1), 28, 1.55)} />
      ))}
      <path class="bow" d="M0-2.3l.45.65h-.9z" />
      <g class="hull" opacity={1 - FADE * level}>
        <g transform={`scale(${ship?.craft ? 2 : 1.35})`}>
          <ShipArt hull={hull} />
        </g>
      </g>
    </g>
  );
}

/** The puck and its label keep clear of the ships, whose hexes are `near`, and of the gates' names. */
export function PuckPiece({ hex, near, rink }: { hex: Hex; near: Hex[]; rink?: Rink }) {
  const drop = puckLabelDrop(hex, near, rink);
  return (
    <g class="piece puck" style={slide(hex)}>
      <g transform={near.includes(hex) ? "translate(1.1 1.1)" : undefined}>
        <circle class="ring" r=".62" />
        <circle r=".44" />
        <circle class="face" r=".26" />
      </g>
      {drop && (
        <text class="label" y={drop}>
          Puck
        </text>
      )}
    </g>
  );
}

export function Ghost({ hull, hex, facing }: Pose & { hull: string }) {
  return (
    <g class="ghost" transform={`${onHex(hex, facing)} scale(1.25)`}>
      <ShipArt hull={hull} />
    </g>
  );
}

/** A ship's name. It is `tier` rows under the ship, or over it if that is negative. */
export function NameTag({ name, hex, tier }: { name: string; hex: Hex; tier: number }) {
  const ship = motherOf(name);
  // A craft's number is what tells it apart, and its colour says whose it is.
  const letters = [...(name === ship ? name : name.slice(ship.length + 1))];
  const shown =
    letters.length > LONGEST_TAG ? [...letters.slice(0, LONGEST_TAG - 1), "…"] : letters;
  const width = 0.9 + 0.55 * shown.length;
  const drop = tagDrop(tier);
  return (
    <g class={name === ship ? "piece name-tag" : "piece name-tag craft"} style={slide(hex)}>
      <g transform={`translate(0 ${drop})`}>
        <g>
          <rect x={-width / 2} y="-.72" width={width} height="1.44" rx=".4" />
          <text>{shown.join("")}</text>
        </g>
      </g>
    </g>
  );
}

function SeekerPiece({ hex, facing, kind, title, warhead }: Seeker & Pose) {
  return (
    <>
      <g class="piece seeker" style={slide(hex, useAngle(facing))}>
        <SeekerArt kind={kind} warhead={warhead} />
      </g>
      {kind === "plasma" && warhead > 0 && (
        <g class="piece" style={slide(hex)}>
          <text class="label warhead" x="-1.6" y="-.8">
            {title.startsWith("pseudo") ? "fake" : warhead}
          </text>
        </g>
      )}
    </>
  );
}

/** Drones in one hex hide each other, so their number is written beside them. */
function SeekerCounts({ view }: { view: View }) {
  const hexes = seekersOf(view).flatMap(([, { hex }]) => hex ?? []);
  const shared = new Set(hexes.filter((hex, index) => hexes.indexOf(hex) < index));
  return (
    <>
      {[...shared].map((hex) => (
        <g key={hex} class="piece seeker-count" style={slide(hex)}>
          <text class="label" x="1.4" y="-.8">
            ×{hexes.filter((other) => other === hex).length}
          </text>
        </g>
      ))}
    </>
  );
}

export function Units({ view }: { view: View }) {
  const { units } = view;
  const { puck } = units;
  const crowded = hasSeveral(view);
  const ships = shipsOf(view).flatMap(([name, ship]) =>
    ship.hex && (ship.in_play || ship.destroyed) ? { ship, name, hex: ship.hex } : [],
  );
  const asked = Object.keys(view.own).length > 1 ? view.question?.unit : undefined;
  const beam = (holder: string | null, target: string, look: string) => {
    const [from, to] = [holder && units[holder]?.hex, units[target]?.hex];
    return from && to && <path class={look} d={lineThrough([from, to])} />;
  };
  const tiers = tagTiers(
    ships.map(({ hex }) => hex),
    view.rink,
  );

  return (
    <g class={crowded ? "seated" : ""}>
      {beam(puck.held_by, "puck", "beam")}
      {view.links.map(({ holder, target }) => beam(holder, target, "beam link"))}
      {ships.map(({ name, hex, ship }) => (
        <g key={name} style={colourOf(view, name)}>
          <ShipPiece
            {...{ hex, ship }}
            facing={ship.facing}
            hull={hullOf(view, ship)}
            asked={name === asked}
          />
        </g>
      ))}
      {crowded &&
        ships.map(({ name, hex }, index) => (
          <g key={`${name} tag`} style={colourOf(view, name)}>
            <NameTag name={name} hex={hex} tier={tiers[index] ?? 1} />
          </g>
        ))}
      {seekersOf(view).map(([name, { hex, ...seeker }]) => (
        <g key={name} style={colourOf(view, seeker.owner)}>
          {hex && <SeekerPiece {...seeker} {...seekerNamed(view, name)} hex={hex} />}
        </g>
      ))}
      <SeekerCounts view={view} />
      {puck.hex && (
        <PuckPiece key="puck" hex={puck.hex} near={ships.map(({ hex }) => hex)} rink={view.rink} />
      )}
    </g>
  );
}
