import type { ComponentChildren } from "preact";
import { useId, useRef, useState } from "preact/hooks";
import { useKeys } from "./useKeys";
import type { Point, Pointing } from "./Viewport";
import "./cursor.css";

/** The places of a drawing that the arrow keys move between. */
export interface Grid {
  start: Point;
  step(from: Point, across: number, down: number): Point;
  name(at: Point): string;
}

const STRIDE = 5;
const ARROWS: Record<string, [across: number, down: number] | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/**
 * Points and picks by keyboard. Its `pad` lies over the drawing and takes no click, so that after a
 * click the arrows keep their page-wide meaning.
 */
export function useCursor(label: string, grid: Grid, pointing?: Pointing) {
  const [at, setAt] = useState<Point | null>(null);
  const element = useRef<HTMLDivElement>(null);
  const guide = useId();
  useKeys({ r: () => element.current?.[at ? "blur" : "focus"]() });

  const press = (event: KeyboardEvent) => {
    const { key, shiftKey, repeat } = event;
    const arrow = ARROWS[key];
    if (!at || !(arrow || key === " ") || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    event.stopPropagation();
    if (!arrow) return void (repeat || pointing?.onPick(at, { shift: shiftKey }));
    const stride = shiftKey ? STRIDE : 1;
    const [across, down] = arrow;
    const next = grid.step(at, stride * across, stride * down);
    setAt(next);
    pointing?.onPoint(next, "keys");
  };
  const leave = () => {
    setAt(null);
    pointing?.onPoint(null, "keys");
  };

  const pad = (tip: ComponentChildren) => (
    <>
      <div
        ref={element}
        class="cursor-pad"
        role="application"
        aria-label={`${label}: cursor`}
        aria-describedby={guide}
        tabindex={0}
        onFocus={() => setAt(grid.start)}
        onBlur={leave}
        onKeyDown={press}
      >
        <p id={guide} hidden={!at}>
          Arrows move, with Shift by {STRIDE}. Space picks. R leaves.
        </p>
      </div>
      <div aria-live="polite" aria-atomic="true">
        {at && !tip && <span class="spoken">{grid.name(at)}</span>}
        {at && tip}
      </div>
      {!at && tip}
    </>
  );
  const mark = at && (
    <g class="key-cursor" transform={`translate(${at.x} ${at.y})`}>
      <circle r={1.1} />
      <circle r={1.1} />
    </g>
  );
  return { at, pad, mark };
}
