import type { Citation } from "../../ui/RuleLink";
import { why } from "../../ui/Why";
import { count } from "../../ui/words";
import { freshHarm } from "../display/harm";
import type { Entry, Secrets, Sheet, Ship, View } from "../types";
import {
  colourOf,
  hasContact,
  hasSeveral,
  hullLeft,
  sheetOf,
  shipNamed,
  titleOf,
  withTitles,
} from "../view";
import { HET_REASON } from "../words";
import { Guns } from "./Guns";
import { Shields } from "./Shields";
import { Status } from "./Status";

/** A figure on a card, with the reason and rule that its tooltip gives. */
export interface Reading {
  name: string;
  value: string;
  reason: string;
  rule: Citation;
  tone?: string;
  /** A phone shows it above the rink. */
  steering?: boolean;
}

export function footing(ship: Ship, icy: boolean): Reading {
  const reading = (value: string, reason: string, tone: string): Reading => ({
    name: "Footing",
    value,
    reason,
    rule: ship.tumbling ? "olympics/4.3" : "olympics/3.1",
    tone,
  });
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
  const wait = ship.can_turn_in;
  return {
    name: "Can turn",
    value: wait > 0 ? `in ${count(wait, "hex", "hexes")}` : "Now",
    reason: `Turn mode: at this speed the ship needs ${count(ship.turn_mode, "hex", "hexes")} between turns. Slower ships turn tighter.`,
    rule: "olympics/turning",
    tone: wait > 0 ? "risk" : "good",
  };
}

type Readable = Reading | false | undefined;

/** What steering and surviving depend on. */
function vitalReadings(ship: Ship, sheet: Sheet, icy: boolean, own?: Secrets): Readable[] {
  return [
    {
      name: "Speed",
      value: `${ship.speed}${ship.reverse ? " reverse" : ""}`,
      reason: ship.craft
        ? `Hexes moved in a whole turn. Its top speed is ${ship.craft.top_speed}.`
        : `Hexes moved in a whole turn. Each costs this ship ${sheet.move_cost} energy.`,
      rule: "olympics/speed",
    },
    typeof ship.next_speed === "number" && {
      name: "Next impulse",
      value: `speed ${Math.abs(ship.next_speed)}`,
      reason: "A change of speed is announced one impulse ahead.",
      rule: "olympics/speed",
      tone: "risk",
    },
    { ...footing(ship, icy), steering: true },
    { ...turning(ship), steering: true },
    ship.uncontrolled && {
      name: "Control",
      value: "Lost",
      reason:
        "Until a bridge or auxiliary control is repaired: no high-energy turn, change of speed in mid-turn, emergency stop, weasel or beam.",
      rule: "olympics/uncontrolled",
      tone: "bad",
    },
    !!ship.snowbound && {
      name: "Stuck",
      value: "too slow",
      reason: ship.snowbound,
      rule: "olympics/6.2",
      tone: "risk",
    },
    ship.debt > 0 && {
      name: "In snow",
      value: count(ship.debt, "move"),
      reason: "The snow takes this many more moves before the ship is free.",
      rule: "olympics/6.2",
      tone: "risk",
    },
    !ship.craft && own && batteries(own),
    ship.craft ? craftHull(ship, sheet) : hull(ship),
  ];
}

function hull({ destroyed, internals }: Ship): Reading {
  const harm = internals ? `${count(internals, "hit")} inside` : "Sound";
  return {
    name: "Hull",
    value: destroyed ? "Destroyed" : harm,
    reason: "Damage that gets past the shields knocks out boxes. The display shows which.",
    rule: "olympics/internals",
    tone: internals ? "bad" : undefined,
  };
}

function craftHull(craft: Ship, sheet: Sheet): Reading {
  return {
    name: "Hull",
    value: `${hullLeft(craft)}${craft.craft?.crippled ? ", crippled" : ""}`,
    reason: `The damage that would destroy it. It is crippled once it has taken ${sheet.craft?.crippled_at}.`,
    rule: "olympics/craft",
    tone: craft.craft?.crippled ? "bad" : undefined,
  };
}

function batteries(own: Secrets): Reading {
  return {
    name: "Batteries",
    value: own.batteries,
    reason: "Stored energy, to spend on a hit or a sudden need.",
    rule: "olympics/energy",
  };
}

function hetReadings(own?: Secrets): Readable[] {
  return [
    own &&
      own.hets > 0 && {
        name: "High-energy turns",
        value: String(own.hets),
        reason: HET_REASON,
        rule: "olympics/hets",
      },
    own &&
      own.het_part !== "0" && {
        name: "Part-paid",
        value: `${own.het_part} warp`,
        reason: "Put toward a high-energy turn. Reserve warp pays the rest when you make it.",
        rule: "olympics/hets",
      },
  ];
}

function shipReadings(ship: Ship, sheet: Sheet, armed: boolean, own?: Secrets): Readable[] {
  if (ship.craft) return [];
  return [
    "armor" in ship.boxes && {
      name: "Armor",
      value: String(ship.boxes.armor),
      reason: "Each box stops one point that gets through a shield, and is lost.",
      rule: "olympics/armor",
    },
    {
      name: "Crew",
      value: String(ship.crew),
      reason: `Of ${sheet.crew} crew units. Tumbles and breakdowns cost some.`,
      rule: "olympics/4.4",
    },
    armed &&
      own && {
        name: "Phaser capacitor",
        value: own.capacitor,
        reason: "Energy stored for the phasers. The energy form charges it.",
        rule: "olympics/weapons",
      },
    own && {
      name: "Beam energy",
      value: own.tractor_energy,
      reason: "Tractor energy left this turn. A farther puck takes more.",
      rule: "olympics/tractors",
    },
    own &&
      own.general > 0 && {
        name: "All-round guard",
        value: String(own.general),
        reason: "Reinforcement that soaks up damage from any side.",
        rule: "olympics/shields",
      },
  ];
}

export function Readings({ readings }: { readings: Readable[] }) {
  return (
    <dl class="readings">
      {readings
        .filter((reading) => !!reading)
        .map(({ name, value, reason, rule, tone, steering }) => (
          <div class={steering ? "split steering" : "split"} {...why(reason, rule)}>
            <dt>{name}</dt>
            <dd class={tone}>{value}</dd>
          </div>
        ))}
    </dl>
  );
}

interface Props {
  view: View;
  log: Entry[];
  name: string;
  /** Whether its first card stays in sight above the orders. */
  pinned?: boolean;
  /** Opens the whole display of a ship. */
  onShow(name: string): void;
}

/** One ship in brief: first what a decision depends on, and then the rest. */
export function ShipCard({ view, log, name, pinned, onShow }: Props) {
  const ship = shipNamed(view, name);
  const sheet = ship && sheetOf(view, ship);
  if (!ship || !sheet) return null;
  const own = view.own[name];
  const title = titleOf(view, name);
  const armed = hasContact(view);
  const looks = ["card vitals", pinned && "pinned", armed && "armed"];
  return (
    <section
      class="ship-card"
      aria-label={own || !hasSeveral(view) ? "Your ship" : ship.mother ? title : `${name}'s ship`}
    >
      <div class={looks.filter(Boolean).join(" ")}>
        <header>
          <h2>
            {hasSeveral(view) && (
              <b class="seat-tag" style={colourOf(view, name)}>
                {title}
              </b>
            )}{" "}
            {sheet.name}
          </h2>
          <button aria-label={`Display of ${title}`} onClick={() => onShow(name)}>
            Display
          </button>
        </header>
        <Shields ship={ship} sheet={sheet} own={own} lost={freshHarm(log, view, name).shields} />
        <Readings readings={vitalReadings(ship, sheet, view.options.ice, own)} />
        {armed && own && <Guns guns={own.guns} ship={ship} sheet={sheet} />}
      </div>
      <div class="card">
        {pinned && hasSeveral(view) && <small>More of your ship</small>}
        <Readings readings={[...hetReadings(own), ...shipReadings(ship, sheet, armed, own)]} />
        <Status ship={ship} own={own} reword={(text) => withTitles(view, text)} />
      </div>
    </section>
  );
}
