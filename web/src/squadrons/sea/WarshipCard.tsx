import { why } from "../../ui/Why";
import { count, oneTo } from "../../ui/words";
import { BURST, FLAME, SPOUT } from "../art/CardArt";
import { Silhouette } from "../art/Profile";
import type { Hull } from "../types";
import { hitsLeft, type Vessel } from "../view";
import type { Mark } from "./marks";

/** What a click on a ship would do. */
export interface Offer {
  role: "target" | "firer" | "chosen" | "use";
  label: string;
  hits?: number;
  take(): void;
}

const MOST_BOXES = 30;
const TYPES: Record<string, string> = {
  BB: "battleship",
  BC: "battlecruiser",
  AC: "armoured cruiser",
  CA: "heavy cruiser",
  CL: "light cruiser",
  DD: "destroyer",
};

function essentials({ ship, hull }: Vessel): string[] {
  return [
    `${ship.name}, ${TYPES[ship.type] ?? "warship"}: ${count(ship.guns, `× ${ship.calibre}-inch gun`)}.`,
    hull.sunk ? "Sunk." : `${hitsLeft(hull)} of ${count(hull.hit_points, "hit point")} left.`,
  ];
}

/** What the card's face shows, for a screen reader. */
function summarize({ ship, hull }: Vessel): string {
  const states = [
    hull.fires.length > 0 && "On fire.",
    hull.bridge && "Bridge hit.",
    hull.fired && "Fired.",
  ];
  const worth = `Worth ${count(ship.points, "point")}.`;
  return [...essentials({ ship, hull }), worth, ...(hull.sunk ? [] : states)]
    .filter(Boolean)
    .join(" ");
}

function describe({ ship, hull }: Vessel): string {
  const lines = [
    ...essentials({ ship, hull }),
    `Worth ${count(ship.points, "point")} sunk, and half as much with half her hit points gone.`,
    hull.fires.length > 0 && `On fire: ${count(hull.fires.length, "hit")} each turn.`,
    hull.bridge && "Hit on the bridge: she misses a turn of firing.",
    hull.fired && "She has fired in this turn.",
  ];
  return lines.filter(Boolean).join("\n");
}

/** One box a hit point, or a bar if there are too many. The `threat` marks those about to go. */
function HitBoxes({ hull, threat }: { hull: Hull; threat: number }) {
  const left = hitsLeft(hull);
  const state = (box: number) => (box > left ? "lost" : box > left - threat ? "threatened" : "");
  return (
    <span class="hit-boxes" aria-hidden="true">
      {hull.hit_points > MOST_BOXES ? (
        <meter max={hull.hit_points} value={left} />
      ) : (
        oneTo(hull.hit_points).map((box) => <i class={state(box)} />)
      )}
      <b>{left}</b>
    </span>
  );
}

function Aftermath({ mark }: { mark: Mark }) {
  const { key, effect, hits, word } = mark;
  return (
    <>
      {effect && (
        <svg key={key} class={`impact ${effect}`} viewBox="-30 -34 60 44">
          <path d={effect === "burst" ? BURST : SPOUT} />
        </svg>
      )}
      <span class="news-tag">
        {word} {hits > 0 && <b>−{hits}</b>}
      </span>
    </>
  );
}

interface Props extends Vessel {
  offer?: Offer;
  mark?: Mark;
  /** The hits of an attack that has not landed yet. */
  incoming?: number;
}

export function WarshipCard({ ship, hull, offer, mark, incoming }: Props) {
  const description = describe({ ship, hull });
  const state = hull.sunk ? "Sunk" : hull.bridge ? "Bridge hit" : hull.fired ? "Fired" : null;
  return (
    <li
      class="warship"
      data-ship={ship.name}
      data-state={state}
      data-role={offer?.role ?? (incoming === undefined ? null : "target")}
      {...(offer ? {} : why(description, "squadrons/2.1"))}
    >
      <span class="spoken">{summarize({ ship, hull })}</span>
      <span class="nameplate" aria-hidden="true">
        <b>{ship.name}</b>
        <span class="worth">{ship.points}</span>
      </span>
      <span class="portrait" aria-hidden="true">
        <Silhouette ship={ship} />
        <span class="flames">
          {hull.fires.map(() => (
            <svg viewBox="-12 -28 24 28">
              <path d={FLAME} />
              <path d={FLAME} transform="scale(.55)" />
            </svg>
          ))}
        </span>
        {state && <span class="stamp">{state}</span>}
        {mark && <Aftermath mark={mark} />}
      </span>
      <span class="armament" aria-hidden="true">
        <small>
          {ship.type} · {ship.guns} ×
        </small>
        <b>{ship.calibre}″</b>
      </span>
      <HitBoxes hull={hull} threat={offer?.hits ?? incoming ?? 0} />
      {offer && (
        <button
          class="offer"
          aria-label={`${ship.name}: ${offer.label}`}
          aria-description={description}
          onClick={(event) => event.detail < 2 && offer.take()}
        >
          <span>{offer.label}</span>
        </button>
      )}
    </li>
  );
}
