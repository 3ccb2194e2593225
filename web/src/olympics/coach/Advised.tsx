import type { Advice } from "../../table/coach/types";
import { Ghost, PuckPiece } from "../board/Units";
import { centre, facingToward, lineThrough, onHex } from "../hex";
import type { Facing, Hex, View } from "../types";
import { focusOf, hullOf } from "../view";

/** An arrowhead stands on every so many hexes, since a route may cross itself. */
const ARROWS_APART = 4;

export function Trail({ path, look }: { path: Hex[]; look: "advised" | "taken" }) {
  const line = lineThrough(path);
  const arrows = path.flatMap((hex, index) => {
    const before = path[index - 1];
    const due = before && (path.length - 1 - index) % ARROWS_APART === 0;
    return due ? onHex(hex, facingToward(centre(before), centre(hex))) : [];
  });
  return (
    <g class={`route ${look}`}>
      <path class="casing" d={line} />
      <path class="line" d={line} />
      {arrows.map((transform) => (
        <path class="arrow" d="M0-.55.5.4H-.5z" transform={transform} />
      ))}
    </g>
  );
}

/** The coach's route on the ice, and its start if that is the question. */
export function Advised({ view, advice }: { view: View; advice: Advice | undefined }) {
  if (!advice) return null;
  const [verb, hex, facing, , puck] = advice.order.split(" ");
  return (
    <>
      {advice.path.length > 1 && <Trail path={advice.path} look="advised" />}
      {verb === "place" && hex && (
        <>
          <Ghost hull={hullOf(view, focusOf(view).ship)} hex={hex} facing={facing as Facing} />
          {puck && <PuckPiece hex={puck} near={[hex]} />}
        </>
      )}
    </>
  );
}
