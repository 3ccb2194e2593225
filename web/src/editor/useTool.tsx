import { useState } from "preact/hooks";
import { columnOf, hexAt, hexUnder, onHex, rowOf, shapeOf } from "../olympics/hex";
import type { Hex, Rink } from "../olympics/types";
import type { Pointing } from "../ui/Viewport";
import { oneTo } from "../ui/words";
import { ownEvents } from "./design";
import { changeEvent, erase, freshName, laySnow } from "./edits";
import type { Draft } from "./useDraft";

export const TOOLS = { gates: "Gates", nets: "Nets", most: "Area", snow: "Snow", erase: "Erase" };

export interface Tool {
  kind: keyof typeof TOOLS;
  /** The event that it draws for. With none, it starts a new one. */
  event?: string;
}

function boxOf(one: Hex, other: Hex, rink: Rink): Hex[] {
  const span = (most: number, part: (hex: Hex) => number) =>
    oneTo(most).filter((at) => (at - part(one)) * (at - part(other)) <= 0);
  const rows = span(rink.rows, rowOf);
  return span(rink.columns, columnOf).flatMap((column) => rows.map((row) => hexAt(column, row)));
}

function promptFor(kind: Tool["kind"], first: Hex | null, name?: string) {
  if (kind === "snow")
    return { title: "Lay snow", text: "Pick a hex. A snowball covers it and the six around it." };
  if (kind === "erase")
    return { title: "Erase", text: "Pick one of your gates, nets, snowballs or areas." };
  const again = `Pick ${first} again to let it go.`;
  if (kind === "most")
    return {
      title: "Mark an area",
      text: first
        ? `Pick the opposite corner. ${again}`
        : `Pick one corner of the box in which ${name ?? "a new event"} is judged.`,
    };
  const thing = kind === "gates" ? "gate" : "net";
  const start = name
    ? `Pick a pole of another ${thing} for ${name}. To start a new event, press ${TOOLS[kind]}.`
    : `Pick a hex for the first pole of a new event's ${thing}.`;
  return {
    title: `Place a ${thing}`,
    text: first
      ? `Pick the other pole, above or below in column ${columnOf(first)}. ${again}`
      : start,
  };
}

/** Drawing on the board: a gate, net or area takes two picks, and the rest take one. */
export function useTool({ design, edit }: Draft) {
  const [tool, setTool] = useState<Tool>({ kind: "gates" });
  const [first, setFirst] = useState<Hex | null>(null);
  const [pointed, setPointed] = useState<Hex | null>(null);
  /** Says where the last pole went, if not where it was picked. */
  const [moved, setMoved] = useState("");
  const { kind } = tool;
  const event = ownEvents(design).find((own) => own.id === tool.event && own.kind === kind);
  /** A gate's second pole keeps to the column of its first. */
  const aimed = (hex: Hex) => (first && kind !== "most" ? hexAt(columnOf(first), rowOf(hex)) : hex);

  const pick = (hex: Hex) => {
    if (kind === "snow") return edit(laySnow(hex));
    if (kind === "erase") return edit(erase(hex));
    setFirst(first ? null : hex);
    if (!first || hex === first) return;
    const id = event?.id ?? freshName(design, kind);
    const hexes: [Hex, Hex] = [first, hex];
    edit(
      changeEvent({ id, kind }, ({ gates = [] }) =>
        kind === "most" ? { bounds: { shape: "within", hexes } } : { gates: [...gates, hexes] },
      ),
    );
    setTool({ kind, event: id });
  };
  const pointing: Pointing = {
    onPoint: (at) => setPointed(at && hexUnder(at, design.rink)),
    onPick(at) {
      const hex = hexUnder(at, design.rink);
      setPointed(null);
      if (!hex) return;
      const pole = aimed(hex);
      // A pick beside the first pole, in its row, is a miss. It must not cancel that pole.
      const level = pole === first && hex !== first;
      if (!level) pick(pole);
      const outcome = level ? `${hex} will not do` : `${hex} became ${pole}`;
      setMoved(pole === hex ? "" : `Poles share a column, so ${outcome}. `);
    },
  };
  const last = pointed ? aimed(pointed) : first;
  const { title, text } = promptFor(kind, first, event?.name);
  return {
    tool: { kind, event: event?.id },
    take(next: Tool) {
      setTool(next);
      setFirst(null);
      setMoved("");
    },
    pointing,
    prompt: { title, text: moved + text },
    marks: last && (
      <g class="drawing">
        <path d={shapeOf(boxOf(first ?? last, last, design.rink))} />
        <g transform={onHex(last)}>
          <text class="label" y="-1.7">
            {last}
          </text>
        </g>
      </g>
    ),
  };
}
