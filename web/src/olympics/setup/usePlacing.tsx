import { useState } from "preact/hooks";
import type { Point, Pointing } from "../../ui/Viewport";
import { PuckPiece, ShipPiece } from "../board/Units";
import { FACINGS, onHex, shapeOf } from "../hex";
import type { Catalog, Hex } from "../types";
import { choose, complete, nextPart, PARTS, type Start } from "./placing";

const PROMPTS = {
  hex: {
    title: "Place your ship",
    text: "Pick any gold hex along the wall, or press Quick start.",
  },
  facing: { title: "Choose a facing", text: "Pick the direction in which your ship sets off." },
  puck: {
    title: "Place the puck",
    text: "Pick any hex. Next to your ship, you can grab it at once.",
  },
  done: { title: "Ready", text: "Press Start the game, or pick another hex for the puck." },
  fixed: { title: "Ready", text: "Press Start the game." },
};

/** Stands for the puck's hex when the dice will place it. */
export const BY_DICE = "by dice";

/** Choosing a start on the board. `puck` is the puck's hex, if that is not the player's to choose. */
export function usePlacing(catalog: Catalog, hull: string, puck?: Hex | null) {
  const [picked, setPicked] = useState<Partial<Start>>({});
  const [pointer, setPointer] = useState<Point | null>(null);
  const settled = puck ? { puck } : {};
  const chosen = { ...picked, ...settled };
  const part = nextPart(chosen);
  const aimed = pointer && part ? choose(chosen, pointer, catalog) : chosen;
  const shown = { ...complete(aimed, catalog), ...settled };
  const start = { ...complete(chosen, catalog), ...settled };

  const pointing: Pointing = {
    onPoint: setPointer,
    onPick(at) {
      setPicked(choose(chosen, at, catalog));
      setPointer(null);
    },
  };
  const pieces = (
    <>
      {part === "facing" &&
        FACINGS.map((facing) => (
          <path
            class={facing === shown.facing ? "compass chosen" : "compass"}
            d="M0-3.2l.85 1.1h-1.7z"
            transform={onHex(shown.hex, facing)}
          />
        ))}
      <ShipPiece hull={hull} hex={shown.hex} facing={shown.facing} />
      {!puck && <PuckPiece hex={shown.puck} near={[shown.hex]} />}
    </>
  );
  const values = {
    hex: `Start: ${shown.hex}`,
    facing: `Facing: ${shown.facing}`,
    puck: `Puck: ${shown.puck}`,
  };
  const controls = (begin: (start: Start) => void, disabled = false) => (
    <>
      <button class="primary" disabled={disabled} onClick={() => begin(start)}>
        {chosen.hex ? "Start the game" : "Quick start"}
      </button>
      <ol class="parts">
        {PARTS.map((step) => (
          <li aria-current={step === part && "step"}>{values[step]}</li>
        ))}
      </ol>
      {chosen.hex && <button onClick={() => setPicked({})}>Place again</button>}
    </>
  );
  return {
    prompt: PROMPTS[part ?? (puck ? "fixed" : "done")],
    pointing,
    startHexes: part === "hex" && <path class="start-hexes" d={shapeOf(catalog.start_hexes)} />,
    pieces,
    controls,
  };
}
