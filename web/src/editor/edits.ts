/** Changes to a rink. Each gives the new options, which the server then checks. */
import { range } from "../olympics/hex";
import type { Gate, Hex, RinkEvent } from "../olympics/types";
import { type Design, ownEvents, type RinkOptions } from "./design";

export type Edit = (design: Design) => RinkOptions;
export type Sketch = Omit<RinkEvent, "name" | "goal" | "rule" | "line">;

/** What a new event of each kind starts as. */
const FRESH: Record<RinkEvent["kind"], Omit<Sketch, "kind">> = {
  gates: { id: "luge" },
  nets: { id: "curling" },
  most: { id: "twirl", measure: "facing changes", least: 3 },
  targets: { id: "skeet", least: 8, shortest_run: 24 },
};

function lineOf({ id, kind, gates = [], ordered, measure, least, ...more }: Sketch): string {
  const { bounds, shortest_run } = more;
  const poles = gates.map((gate) => gate.join("-"));
  const details = {
    gates: [...poles, ordered && "in order"],
    nets: poles,
    most: [measure?.replace(" ", "-"), least, bounds?.shape, bounds?.hexes.join("-")],
    targets: [least, "run", shortest_run],
  }[kind];
  return [id, kind, ...details].filter((word) => word || word === 0).join(" ");
}

function withEvents({ options }: Design, events: Sketch[]): RinkOptions {
  const whole = events.filter(({ gates }) => gates?.length !== 0);
  return { ...options, own_events: whole.map(lineOf) };
}

export function freshName({ rink }: Design, kind: RinkEvent["kind"]): string {
  const { id } = FRESH[kind];
  for (let number = 1; ; number++) {
    const name = number > 1 ? `${id}-${number}` : id;
    if (rink.events.every((event) => event.id !== name)) return name;
  }
}

/** Changes the event of that name, which is made if there is none. */
export function changeEvent(
  { id, kind }: Pick<Sketch, "id" | "kind">,
  change: (event: Sketch) => Partial<Sketch>,
): Edit {
  return (design) => {
    const events: Sketch[] = ownEvents(design);
    if (events.every((event) => event.id !== id)) events.push({ ...FRESH[kind], id, kind });
    const changed = events.map((other) =>
      other.id === id ? { ...other, ...change(other) } : other,
    );
    return withEvents(design, changed);
  };
}

export function removeEvent(id: string): Edit {
  return (design) =>
    withEvents(
      design,
      ownEvents(design).filter((event) => event.id !== id),
    );
}

export function laySnow(hex: Hex): Edit {
  return ({ options }) => ({ ...options, snow: [...(options.snow ?? []), hex] });
}

/** Takes away the gate or net on a hex, else the nearest snowball over it, else the area round it. */
export function erase(hex: Hex): Edit {
  return (design) => {
    const { options } = design;
    const events = ownEvents(design);
    const isHit = ([top, bottom]: Gate) => top <= hex && hex <= bottom;
    const gated = events.findLast(({ gates }) => gates?.some(isHit));
    if (gated)
      return changeEvent(gated, ({ gates }) => ({ gates: gates?.filter((gate) => !isHit(gate)) }))(
        design,
      );
    const { snow = [] } = options;
    const [ball] = [0, 1].flatMap((away) => snow.filter((centre) => range(centre, hex) === away));
    if (ball) return { ...options, snow: snow.toSpliced(snow.indexOf(ball), 1) };
    const judged = events.findLast(({ area }) => area?.includes(hex));
    if (judged) return removeEvent(judged.id)(design);
    throw new Error(`Nothing of yours is in ${hex}. A built-in event has a switch of its own.`);
  };
}
