import { useRef } from "preact/hooks";
import type { Point } from "../../ui/Viewport";
import { SeekerArt } from "../art/SeekerArt";
import { ShipArt } from "../art/ShipArt";
import { harmIn } from "../display/harm";
import { angleOf, arcAround, centre, lineThrough, onHex, pair } from "../hex";
import type { Entry, Facing, Hex, Pose, Rink, Seeker, Ship, View } from "../types";
import { colourOf, hasSeveral, hullOf, seekerNamed, seekersOf, sheetOf } from "../view";
import { latestHits, newsOf } from "./layout";
import { isHemmedIn, shipsOnIce, type Spots } from "./spots";
import { puckLabelDrop } from "./tags";

/** An angle for the facing that is reached from the last one by the shorter way round. */
function useAngle(facing: Facing): number {
  const angle = useRef(angleOf(facing));
  angle.current = angleOf(facing) + 360 * Math.round((angle.current - angleOf(facing)) / 360);
  return angle.current;
}

function slide({ x, y }: Point, angle = 0) {
  return { transform: `translate(${x}px, ${y}px) rotate(${angle}deg)` };
}

/** How much of a ship each impulse of a cloak's fade takes from sight. */
const FADE = 0.16;
const FOOTPRINTS = [2.1, 2.7, 3.3, 3.9];
const SHIELD = { half: 26, radius: 1.95 };

interface Defences {
  /** The boxes that each shield began with. */
  full: number[];
  /** The boxes that each has just lost. */
  struck: number[];
}

/** A mark on each side whose shield is harmed: as long as the share that is lost, and broken if that is all. */
function ShieldHarm({ ship, full, struck }: Defences & { ship: Ship }) {
  return ship.shields.map((left, side) => {
    const lost = 1 - left / (full[side] ?? 0);
    if (!(lost > 0)) return null;
    const arc = (share: number) => arcAround(60 * side, SHIELD.half * share, SHIELD.radius);
    return (
      <g
        class={left ? "shield-harm" : "shield-harm down"}
        data-struck={!!struck[side] || undefined}
      >
        <path class="whole" d={arc(1)} />
        <path class="lost" d={arc(lost)} />
      </g>
    );
  });
}

interface PieceProps extends Pose {
  hull: string;
  /** Where it is drawn, if not in the middle of its hex. */
  at?: Point;
  /** Absent while it is being placed. */
  ship?: Ship;
  defences?: Defences;
  small?: boolean;
  /** Whether it is the one, of a player's several, that is being asked. */
  asked?: boolean;
}

export function ShipPiece({ hull, hex, at, facing, ship, defences, small, asked }: PieceProps) {
  const { level = 0, exposed } = ship?.systems.cloak ?? {};
  const states = [
    ship?.destroyed ? "wrecked" : ship?.tumbling && "tumbling",
    ship?.craft ? "craft" : small && "small",
    level > 0 && "cloaked",
  ];
  const look = ["piece ship", ...states].filter(Boolean).join(" ");
  return (
    <g class={look} style={slide(at ?? centre(hex), useAngle(facing))} data-hex={hex}>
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
      {ship && defences && !ship.destroyed && <ShieldHarm ship={ship} {...defences} />}
      <g class="hull" opacity={1 - FADE * level}>
        <g transform={`scale(${ship?.craft ? 2 : 1.35})`}>
          <ShipArt hull={hull} />
        </g>
      </g>
    </g>
  );
}

function PuckArt() {
  return (
    <>
      <circle class="ring" r=".62" />
      <circle r=".44" />
      <circle class="face" r=".26" />
    </>
  );
}

/** The puck outside of play. It and its label keep clear of the ships, whose hexes are `near`, and of the gates' names. */
export function PuckPiece({ hex, near, rink }: { hex: Hex; near: Hex[]; rink?: Rink }) {
  const drop = puckLabelDrop(hex, near, rink);
  return (
    <g class="piece puck" style={slide(centre(hex))}>
      <g transform={near.includes(hex) ? "translate(1.1 1.1)" : undefined}>
        <PuckArt />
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

function SeekerPiece({ seeker, at }: { seeker: Seeker; at: Point }) {
  return (
    <g class="piece seeker" style={slide(at, useAngle(seeker.facing))}>
      <SeekerArt kind={seeker.kind} warhead={seeker.warhead} />
    </g>
  );
}

/** Each seeker, with a line to the viewer's ship if it chases that, and the course that the viewer has set it. */
function Seekers({ view, spots }: { view: View; spots: Spots }) {
  return seekersOf(view).map(([name]) => {
    const [seeker, at] = [seekerNamed(view, name), spots.get(name)];
    if (!seeker || !at) return null;
    const prey = Object.hasOwn(view.own, seeker.target) && spots.get(seeker.target);
    const whole = view.own[seeker.owner]?.systems.guidance?.courses?.[name] ?? [];
    // In playback the seeker is already part of the way along.
    const course = whole.slice(whole.indexOf(seeker.hex) + 1);
    const end = course.at(-1);
    return (
      <g key={name} style={colourOf(view, seeker.owner)}>
        {prey && <path class="menace" d={`M${pair(at)}L${pair(prey)}`} />}
        {end && (
          <g class="seeker-course">
            <path d={lineThrough([seeker.hex, ...course])} />
            <circle r=".45" transform={onHex(end)} />
          </g>
        )}
        <SeekerPiece seeker={seeker} at={at} />
      </g>
    );
  });
}

/** Seekers lie under the ships, and the puck on top. */
export function Units({ view, log, spots }: { view: View; log: Entry[]; spots: Spots }) {
  const asked = Object.keys(view.own).length > 1 ? view.question?.unit : undefined;
  const news = newsOf(log, view);
  const puck = spots.get("puck");
  const beam = (holder: string | null, target: string, look: string) => {
    const [from, to] = [holder && spots.get(holder), spots.get(target)];
    return from && to && <path class={look} d={`M${pair(from)}L${pair(to)}`} />;
  };
  return (
    <g class={hasSeveral(view) ? "seated" : ""}>
      {beam(view.units.puck.held_by, "puck", "beam")}
      {view.links.map(({ holder, target }) => beam(holder, target, "beam link"))}
      <Seekers view={view} spots={spots} />
      {shipsOnIce(view).map(({ name, hex, ship }) => (
        <g key={name} style={colourOf(view, name)}>
          <ShipPiece
            {...{ hex, ship }}
            at={spots.get(name)}
            facing={ship.facing}
            hull={hullOf(view, ship)}
            defences={{
              full: sheetOf(view, ship)?.shields ?? [],
              struck: harmIn(latestHits(news, name), name).shields,
            }}
            small={isHemmedIn(view, spots, name)}
            asked={name === asked}
          />
        </g>
      ))}
      {puck && (
        <g key="puck" class="piece puck" style={slide(puck)}>
          <PuckArt />
        </g>
      )}
    </g>
  );
}
