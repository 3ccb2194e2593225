import { useRef } from "preact/hooks";
import type { Point } from "./Viewport";

/** What a piece of a drawing does while it is dragged. */
export interface Drag {
  move(to: Point): void;
  /** Null if the drag was called off. */
  drop(at: Point | null): void;
}

/** A press that moves less than this is a click. */
export const CLICK_PX = 6;

/** Drags by mouse or finger whatever `grab` finds under a press. */
export function useDrag(
  locate: (event: MouseEvent) => Point,
  grab: ((at: Point) => Drag | undefined) | undefined,
) {
  const press = useRef<{ drag: Drag; from: Point; moved: boolean; down: boolean } | undefined>(
    undefined,
  );
  const release = (at: Point | null) => {
    if (!press.current?.down) return;
    press.current.down = false;
    if (press.current.moved) press.current.drag.drop(at);
  };
  return {
    isHolding: () => press.current?.down ?? false,
    /** Whether the latest press has become a drag, and so is no click. */
    hasMoved: () => press.current?.moved ?? false,
    start(event: PointerEvent) {
      release(null);
      const drag = event.isPrimary && event.button === 0 ? grab?.(locate(event)) : undefined;
      press.current = drag && { drag, from: { x: event.x, y: event.y }, moved: false, down: true };
      if (drag && event.currentTarget instanceof Element)
        event.currentTarget.setPointerCapture(event.pointerId);
    },
    move(event: PointerEvent) {
      const held = press.current;
      if (!held?.down) return;
      held.moved ||= Math.hypot(event.x - held.from.x, event.y - held.from.y) > CLICK_PX;
      if (held.moved) held.drag.move(locate(event));
    },
    drop: (event: PointerEvent) => release(locate(event)),
    cancel: () => release(null),
  };
}
