/** The log's big moments, each gathered from its entries into a few words. */
import { allOf, capitalize } from "../../ui/words";
import { type Harm, harmIn } from "../display/harm";
import type { Entry, Hex, Moment, View } from "../types";
import {
  eventName,
  IMPULSES,
  impulsesSince,
  momentText,
  motherOf,
  sheetOf,
  shipNamed,
} from "../view";
import { SHIELD_NAMES } from "../words";

export interface Incident extends Moment {
  /** It stays the same as more of the impulse is told, and a volley grows into a check. */
  id: string;
  kind: "volley" | "check" | "wreck" | "steal" | "goal";
  /** The ship that it happens to, or that does it. */
  unit: string;
  /** The units that did it to that ship. */
  strikers?: string[];
  /** Where they all were. */
  hexes?: Hex[];
  title: string;
  details: string[];
  harm?: Harm;
  /** Whether the viewer has a part in it. */
  isOwn: boolean;
}

const BLOWS = new Set(["fire", "seeker-hit", "explosion", "esg-hit", "pulse"]);
/** A volley between other ships is passed over if it does less than this. */
const LEAST_VOLLEY = 6;
/** A puck that a rival takes this soon after it was lost has been stolen. */
const STOLEN_WITHIN = 8;
const POSSESSION = new Set(["grab", "release", "bump", "link-broken"]);
const MOST_SYSTEMS_NAMED = 3;
const SEEKERS: Record<string, [one: string, many: string]> = {
  plasma: ["torpedo", "torpedoes"],
  drones: ["drone", "drones"],
};
const OBSTACLES: Record<string, string> = { wall: "the wall", pole: "a pole", impact: "deep snow" };
const AFTERMATH: Record<string, string> = {
  "link-broken": "drops the puck",
  push: "is pushed a hex",
  tumble: "tumbles",
};

const unique = <T>(all: T[]) => [...new Set(all)];

function total(entries: Entry[], figure: "amount" | "boxes" | "inside"): number {
  return entries.reduce((sum, entry) => sum + (entry[figure] ?? 0), 0);
}

function isViewers(view: View, unit = ""): boolean {
  return shipNamed(view, motherOf(unit))?.seat === view.seat;
}

/** Whether a hit is worth holding the picture for. */
export function isHeavyHit({ kind, unit, boxes = 0, inside = 0 }: Entry, view: View): boolean {
  return (
    kind === "damage" &&
    boxes + inside >= (isViewers(view, unit) ? 1 : LEAST_VOLLEY) &&
    view.seats.length > 1
  );
}

/** Who or what struck a blow. Seekers that are alike are counted. */
function striker(
  { kind, unit = "", rule }: Entry,
  blows: Entry[],
): { name: string; number: number } {
  if (kind !== "seeker-hit")
    return { name: kind === "explosion" ? `${unit}'s explosion` : unit, number: 1 };
  const owner = motherOf(unit);
  const { length: number } = blows.filter(
    (blow) => blow.kind === kind && blow.rule === rule && motherOf(blow.unit ?? "") === owner,
  );
  const [one, many] = SEEKERS[rule ?? ""] ?? ["shuttle", "shuttles"];
  return { name: `${owner}'s ${number > 1 ? `${number} ${many}` : one}`, number };
}

function shieldsText(hits: Entry[], { shields }: Harm): string {
  const struck = shields.flatMap((lost, side) => {
    const isDown = hits.findLast(({ shield }) => shield === side + 1)?.left === 0;
    return lost ? `${SHIELD_NAMES[side]} shield −${lost}${isDown ? ", down" : ""}` : [];
  });
  const stopped = total(hits, "amount") - total(hits, "boxes") - total(hits, "inside");
  const worn = struck.length > 2 ? [`${struck.length} shields −${total(hits, "boxes")}`] : struck;
  return capitalize([...worn, ...(stopped ? [`${stopped} absorbed`] : [])].join("; "));
}

/** The weapons and engines among the losses are named first. */
function insideText(view: View, unit: string, hits: Entry[], { systems }: Harm): string {
  const inside = total(hits, "inside");
  const ship = shipNamed(view, unit);
  const rows = (ship && sheetOf(view, ship)?.systems) ?? [];
  const groupOf = (name: string) => rows.find((row) => row.name === name)?.group ?? "";
  const rank = (name: string) => ["power", "weapons"].indexOf(groupOf(name));
  const names = [...systems.keys()].sort((one, other) => rank(other) - rank(one));
  const named = unique(names.map((name) => name.replace(/ \(.*/, "")));
  const more = named.length > MOST_SYSTEMS_NAMED ? " and more" : "";
  const list = named.length ? `: ${named.slice(0, MOST_SYSTEMS_NAMED).join(", ")}${more}` : "";
  return inside ? `${inside} inside${list}` : "";
}

/** All that one ship suffers in one impulse, whose entries these are. */
function beating(entries: Entry[], unit: string, view: View): Incident[] {
  const own = entries.filter((entry) => entry.unit === unit);
  const has = (kind: string) => own.some((entry) => entry.kind === kind);
  const hits = own.filter(({ kind }) => kind === "damage" || kind === "craft-hit");
  const blows = entries.filter(
    ({ kind, target, amount }) => BLOWS.has(kind) && target === unit && amount,
  );
  const isOwn = [unit, ...blows.map((blow) => blow.unit)].some((name) => isViewers(view, name));
  const amount = total(hits, "amount");
  const isShotDown = hits.some(({ kind, left }) => kind === "craft-hit" && left === 0);
  const kind = has("destroyed") || isShotDown ? "wreck" : has("check") ? "check" : "volley";
  const [first] = own;
  if (!first || (kind === "volley" && (!blows.length || (!isOwn && amount < LEAST_VOLLEY))))
    return [];

  const harm = harmIn(own, unit);
  const attackers = blows.map((blow) => striker(blow, blows));
  const obstacles = blows.length ? own.flatMap((entry) => OBSTACLES[entry.kind] ?? []) : [];
  const strikers = unique([...attackers.map(({ name }) => name), ...obstacles]);
  const verb = strikers.length > 1 || attackers.some(({ number }) => number > 1) ? "hit" : "hits";
  const then = kind === "check" ? unique(own.flatMap((entry) => AFTERMATH[entry.kind] ?? [])) : [];
  const shielded = hits.filter((hit) => hit.kind === "damage");
  const details = [
    shieldsText(shielded, harm),
    insideText(view, unit, shielded, harm),
    then.length ? `${unit} ${allOf(then)}` : "",
  ];
  const taken = amount ? `${unit} takes ${amount}` : unit;
  const title = strikers.length ? `${allOf(strikers)} ${verb} ${unit} for ${amount}` : taken;
  return [
    {
      ...stamp(first, `hit ${unit}`),
      kind,
      unit,
      title,
      details: details.filter(Boolean),
      strikers: blows.flatMap((blow) => blow.unit ?? []),
      harm,
      isOwn,
    },
  ];
}

function stamp(entry: Entry, what: string) {
  return { id: `${momentText(entry)} ${what}`, turn: entry.turn, impulse: entry.impulse };
}

function steal(grab: Entry, log: Entry[], view: View): Incident[] {
  const { unit = "" } = grab;
  const before = log.findLast(({ id, kind }) => id < grab.id && POSSESSION.has(kind));
  if (before?.kind !== "link-broken" || impulsesSince(before, grab) > STOLEN_WITHIN) return [];
  if (shipNamed(view, before.unit)?.seat === shipNamed(view, unit)?.seat) return [];
  const isOwn = isViewers(view, unit) || isViewers(view, before.unit);
  const title = `${unit} takes the puck from ${before.unit}`;
  return [{ ...stamp(grab, "steal"), kind: "steal", unit, title, details: [before.text], isOwn }];
}

function goal(point: Entry, view: View): Incident[] {
  const { unit = "", event, turn } = point;
  if (view.rink.events.find(({ id }) => id === event)?.kind !== "nets") return [];
  const { assist } =
    view.points.find((earned) => earned.turn === turn && earned.event === event) ?? {};
  const details = [
    `${eventName(view.rink.events, event)}, turn ${turn}${assist ? `. ${assist} assists` : ""}`,
  ];
  const title = `${unit} scores`;
  return [
    {
      ...stamp(point, `goal ${event}`),
      kind: "goal",
      unit,
      title,
      details,
      isOwn: isViewers(view, unit),
    },
  ];
}

/** Those of the last turn's worth of impulses. */
export function incidentsIn(log: Entry[], view: View): Incident[] {
  const recent = log.slice(log.findLastIndex((entry) => impulsesSince(entry, view) > IMPULSES) + 1);
  const suffered = recent.filter(({ kind }) =>
    ["damage", "craft-hit", "check", "destroyed"].includes(kind),
  );
  const victims = new Map(suffered.map((entry) => [`${momentText(entry)} ${entry.unit}`, entry]));
  const sameImpulse = (moment: Moment) =>
    recent.filter((entry) => impulsesSince(entry, moment) === 0);
  const lastHexOf = (name: string) =>
    view.units[name]?.hex ?? log.findLast(({ unit, hex }) => unit === name && hex)?.hex ?? [];
  return [
    ...[...victims.values()].flatMap((entry) =>
      beating(sameImpulse(entry), entry.unit ?? "", view),
    ),
    ...recent.flatMap((entry) => (entry.kind === "grab" ? steal(entry, log, view) : [])),
    ...recent.flatMap((entry) => (entry.kind === "point" ? goal(entry, view) : [])),
  ].map((incident) => ({
    ...incident,
    hexes: [incident.unit, ...(incident.strikers ?? [])].flatMap(lastHexOf),
  }));
}

const WEIGHTS = { volley: 0, steal: 2, check: 2, wreck: 4, goal: 4 };
const OWN_WEIGHT = 3;

/** For sorting: the weightier first, and of equals the later. */
export function byWeight(one: Incident, other: Incident): number {
  const weight = ({ kind, isOwn }: Incident) => WEIGHTS[kind] + (isOwn ? OWN_WEIGHT : 0);
  return weight(other) - weight(one) || impulsesSince(one, other);
}
