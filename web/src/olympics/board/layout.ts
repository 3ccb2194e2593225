/** Every word on the rink in play, each where it covers no piece and no other word. */
import type { Point } from "../../ui/Viewport";
import { angleOf, centre, HEX_HEIGHT } from "../hex";
import type { Entry, Field, Ship, View } from "../types";
import { hasSeveral, impulsesSince, numberOf, seekerNamed, seekersOf, shipNamed } from "../view";
import { gateName } from "./Gates";
import { bounds } from "./Ice";
import { lookOf } from "./looks";
import { type Box, placesAround, Room, type Size, widthOf } from "./placing";
import { shoutFor } from "./shouts";
import { isHemmedIn, shipsOnIce, type Spots, spotsOf } from "./spots";

const [ABOVE, RIGHT, BELOW, LEFT] = [0, 90, 180, 270];
const PIECE_SIZES = { ship: 3.3, small: 2.3, seeker: 1.9, puck: 1.2 };
/** How many rings of places a label may try. A ship's name goes as far as it must; the rest give up sooner. */
const [ANYWHERE, NEARBY, TOUCHING] = [16, 3, 1];
const LONGEST_NAME = 8;
/** For how many impulses a hit or a shout stays on the ice. */
const NEWS_LIFE = 6;

export const TAG = { font: 1.2, height: 1.5, padding: 0.6, chevron: 0.6 };
export const WORD_FONT = 1.05;
const NEWS_FONT = 1.7;

export interface Label {
  key: string;
  /** Its classes. */
  look: string;
  text: string;
  /** The size of its type, before the layout's scale. */
  font: number;
  box: Box;
  /** What it names. */
  piece: Box;
  /** Whose colour it has. */
  unit?: string;
  /** For a ship's tag. */
  ship?: Ship;
}

export interface Layout {
  spots: Spots;
  labels: Label[];
  /** What is left for other layers' labels. */
  room: Room;
  scale: number;
}

interface Wish extends Omit<Label, "box" | "font"> {
  font?: number;
  side: number;
  rings: number;
}

/** A craft's number is what tells it apart, and its colour says whose it is. */
export function tagText(name: string): string {
  const number = numberOf(name);
  const letters = [...(number ? `#${number}` : name)];
  return letters.length > LONGEST_NAME
    ? `${letters.slice(0, LONGEST_NAME - 1).join("")}…`
    : letters.join("");
}

/** The widths of a tag's two parts. A wreck has no speed. */
export function tagWidths(text: string, ship?: Ship) {
  const width = (words: string) => TAG.padding + TAG.font * widthOf(words);
  const speed = ship && !ship.destroyed ? TAG.chevron + width(String(ship.speed)) : 0;
  return { name: width(text), speed };
}

export function sizeOfWords(text: string, font: number): Size {
  // Most are set in spaced capitals.
  return { width: font * (widthOf(text.toUpperCase()) + 0.4), height: 1.15 * font };
}

/** How far from its ship an ESG's ring is drawn. The nearest are a little wide, so that the ship does not hide them. */
export function ringReach({ radius }: Field): number {
  return Math.max(HEX_HEIGHT * radius, 1.85 + 0.45 * radius);
}

/** The log's last few impulses. A check clears away earlier blows, which would seem a part of it. */
export function newsOf(log: Entry[], view: View): Entry[] {
  const news = log.slice(log.findLastIndex((entry) => impulsesSince(entry, view) > NEWS_LIFE) + 1);
  const check = news.findLast(({ kind }) => kind === "check");
  const isStale = (entry: Entry) =>
    check && ["check", "damage"].includes(entry.kind) && impulsesSince(entry, check) > 0;
  return news.filter((entry) => !isStale(entry));
}

/** A ship's hits in the latest impulse of the news that brought it any. */
export function latestHits(news: Entry[], name: string): Entry[] {
  const hits = news.filter(({ kind, unit }) => kind === "damage" && unit === name);
  return hits.filter(({ impulse }) => impulse === hits.at(-1)?.impulse);
}

const square = (at: Point, side: number): Box => ({ ...at, width: side, height: side });

function piecesOf(view: View, spots: Spots): Map<string, Box> {
  const kindOf = (name: string) => {
    const ship = shipNamed(view, name);
    if (ship) return ship.craft || isHemmedIn(view, spots, name) ? "small" : "ship";
    return name === "puck" ? "puck" : "seeker";
  };
  return new Map([...spots].map(([name, at]) => [name, square(at, PIECE_SIZES[kindOf(name)])]));
}

type Pieces = Map<string, Box>;

/** A wish for a label beside a unit, or none if that is not on the ice. */
function beside(pieces: Pieces, unit: string, wish: Omit<Wish, "piece" | "unit">): Wish[] {
  const piece = pieces.get(unit);
  return piece ? [{ ...wish, piece, unit }] : [];
}

function tags(view: View, pieces: Pieces): Wish[] {
  if (!hasSeveral(view)) return [];
  return shipsOnIce(view).flatMap(({ name, ship }) => {
    const wish = { key: `tag ${name}`, look: "name-tag", text: tagText(name), ship };
    return beside(pieces, name, { ...wish, side: BELOW, rings: ANYWHERE });
  });
}

/** Each torpedo's warhead, and the number of other seekers that share a hex. */
function seekerFigures(view: View, pieces: Pieces): Wish[] {
  const seekers = seekersOf(view);
  return seekers.flatMap(([name, { kind, hex }]) => {
    const wish = { key: `seeker ${name}`, font: 1.2, rings: NEARBY };
    if (kind === "plasma") {
      const { title = "", warhead = 0 } = seekerNamed(view, name) ?? {};
      const text = title.startsWith("pseudo") ? "fake" : String(warhead);
      return warhead
        ? beside(pieces, name, { ...wish, look: "figure-tag warhead", text, side: LEFT })
        : [];
    }
    const stack = seekers.filter(([, other]) => other.hex === hex && other.kind !== "plasma");
    if (stack.length < 2 || stack[0]?.[0] !== name) return [];
    const text = `×${stack.length}`;
    return beside(pieces, name, { ...wish, look: "figure-tag seeker-count", text, side: RIGHT });
  });
}

/** The boxes that each ship has just lost, on the side that was hit. */
function losses(view: View, news: Entry[], pieces: Pieces): Wish[] {
  return shipsOnIce(view).flatMap(({ name, ship }) => {
    const hits = latestHits(news, name);
    const lost = hits.reduce((sum, { boxes = 0, inside = 0 }) => sum + boxes + inside, 0);
    const side = angleOf(ship.facing) + 60 * ((hits.at(-1)?.shield ?? 1) - 1);
    const wish = { key: `loss ${name}`, look: "callout damage", text: `−${lost}`, font: NEWS_FONT };
    return lost ? beside(pieces, name, { ...wish, side, rings: NEARBY }) : [];
  });
}

function shouts(view: View, news: Entry[], pieces: Pieces): Wish[] {
  const wishes = news.flatMap((entry) => {
    const { kind, unit = "" } = entry;
    // Once a turn has begun, the last one's shouts would only hide the ice that is being plotted on.
    const isStale = entry.turn < view.turn && view.impulse > 0;
    const text = !isStale && shipNamed(view, unit) && shoutFor(entry, view);
    if (!text) return [];
    const wish = { key: `${unit} ${text}`, look: `callout ${kind}`, text, font: NEWS_FONT };
    return beside(pieces, unit, { ...wish, side: ABOVE, rings: NEARBY });
  });
  return [...new Map(wishes.map((wish) => [wish.key, wish])).values()];
}

function fieldNames(view: View): Wish[] {
  return shipsOnIce(view).flatMap(({ name, ship, hex }) => {
    const named = (look: string, fields: Field[] = []) =>
      fields.map((field, index) => ({
        key: `${look} ${name} ${index}`,
        look: `label ${look}`,
        text: `ESG ${field.strength}`,
        piece: square(centre(hex), 2 * ringReach(field)),
        side: ABOVE,
        rings: NEARBY,
      }));
    if (!ship.in_play) return [];
    return [
      ...named("esg-name", ship.systems.esg?.fields),
      ...named("esg-name planned", view.own[name]?.systems.esg?.fields),
    ];
  });
}

function gateNames({ rink, progress, gloves }: View): Wish[] {
  return rink.events.flatMap((event) =>
    (event.gates ?? []).map(([top, bottom], index) => {
      const [from, to] = [centre(top), centre(bottom)];
      return {
        key: `gate ${event.id} ${index}`,
        look: `label ${lookOf(event, rink.events).tone}`,
        text: gateName(event, index, gloves.length ? undefined : progress[event.id]),
        // The flags stand above the top pole.
        piece: { x: from.x, y: (from.y + to.y) / 2 - 0.7, width: 2.6, height: to.y - from.y + 2.6 },
        side: BELOW,
        rings: TOUCHING,
      };
    }),
  );
}

function sizeOf({ text, ship, font = WORD_FONT }: Wish, scale: number): Size {
  if (!ship) return sizeOfWords(text, font * scale);
  const { name, speed } = tagWidths(text, ship);
  return { width: (name + speed) * scale, height: (TAG.height + 0.4) * scale };
}

/** Labels take their places in order of importance. One that finds no room is left out. */
export function layOut(view: View, log: Entry[], scale: number): Layout {
  const spots = spotsOf(view);
  const pieces = piecesOf(view, spots);
  const { x, y, width, height } = bounds(view.rink, 0);
  const room = new Room({ x: x + width / 2, y: y + height / 2, width, height }, [
    ...pieces.values(),
  ]);
  const news = newsOf(log, view);
  const wishes = [
    ...tags(view, pieces),
    ...seekerFigures(view, pieces),
    ...losses(view, news, pieces),
    ...shouts(view, news, pieces),
    ...fieldNames(view),
    ...beside(pieces, "puck", {
      key: "puck",
      look: "label",
      text: "Puck",
      side: BELOW,
      rings: TOUCHING,
    }),
    ...gateNames(view),
  ];
  const labels = wishes.flatMap((wish) => {
    const size = sizeOf(wish, scale);
    const box = room.take(size, placesAround(wish.piece, size, wish.side, wish.rings));
    return box ? { font: WORD_FONT, ...wish, box } : [];
  });
  return { spots, labels, room, scale };
}
