import { select } from "d3-selection";
import { type D3ZoomEvent, zoom, zoomIdentity, zoomTransform } from "d3-zoom";
import { type ComponentChildren, createContext, type VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { clearCorners } from "./corners";
import { IconButton } from "./Icon";
import { type Grid, useCursor } from "./useCursor";
import { CLICK_PX, type Drag, useDrag } from "./useDrag";

export interface Point {
  x: number;
  y: number;
}

/** A rectangle from its top left corner. */
export type Area = Point & { width: number; height: number };

/** The pixels to one unit of the drawing, at its present zoom. */
export const Magnification = createContext(1);

export type Means = "mouse" | "touch" | "keys";

export interface Pointing {
  /** The mouse or the keys' cursor is over a place, or a finger has tapped it once; null when it leaves. */
  onPoint(at: Point | null, by: Means): void;
  /** A click, Space, or a second tap on the same place. */
  onPick(at: Point, keys: { shift: boolean }): void;
  /** What a press here would drag. Elsewhere, dragging pans. */
  grab?(at: Point): Drag | undefined;
}

export interface Tip {
  at: Point;
  /** The tip goes on the far side of `at` from here, so as not to hide what lies between. */
  awayFrom: Point;
  content: ComponentChildren;
}

interface Props {
  label: string;
  world: Area;
  grid: Grid;
  /** Art that seldom changes. It has its own layer, so that pointing never repaints it. */
  backdrop: ComponentChildren;
  children: ComponentChildren;
  /** When zoomed in, this place is brought into view whenever it moves. */
  follow?: Point;
  /** The view zooms to hold this as it moves, and shows everything once there is none. */
  frame?: Area;
  /** Each lies over a corner of the drawing, clear of some places if it can be. */
  banners?: { contents: VNode[]; clearOf: Point[] };
  pointing?: Pointing;
  tip?: Tip | null;
}

const ZOOM_STEP = 1.6;
const SAME_TAP_PX = 10;
const FOLLOW_MARGIN_PX = 50;
const MOST_FRAMING_ZOOM = 2.4;
/** A view that holds its frame is left alone until it could be this much closer. */
const FRAMING_SLACK = 1.35;
const FRAMING_SPILL_PX = 15;
const TIP_ROOM = { x: 290, y: 200 };

/** Whether a tip opens toward lower coordinates: as wished, unless there is no room. */
function opensBack(wish: boolean, at: number, size: number, room: number): boolean {
  return wish ? at > room : at > size - room && at > size / 2;
}

/** With nothing to pan to, one finger is left to scroll the page. */
function startsGesture(this: HTMLDivElement, event: MouseEvent | TouchEvent): boolean {
  if ("touches" in event) return event.touches.length > 1 || zoomTransform(this).k > 1;
  return !event.button && (!event.ctrlKey || event.type === "wheel");
}

/** A drawing that fits its box, pans and zooms, and reports pointing in the drawing's units. */
export function Viewport(props: Props) {
  const { label, world, grid, backdrop, children, pointing, tip, frame, banners } = props;
  const cursor = useCursor(label, grid, pointing);
  const follow = cursor.at ?? props.follow;
  const box = useRef<HTMLDivElement>(null);
  const touch = useRef<{ active: boolean; lastTap?: Point }>({ active: false });
  const [size, setSize] = useState({ width: 1, height: 1 });
  const [lens, setLens] = useState(zoomIdentity);
  const zoomer = useMemo(
    () =>
      zoom<HTMLDivElement, unknown>()
        .scaleExtent([1, 6])
        .clickDistance(CLICK_PX)
        .on("zoom", ({ transform }: D3ZoomEvent<HTMLDivElement, unknown>) => {
          touch.current.lastTap = undefined;
          setLens(transform);
        }),
    [],
  );

  useLayoutEffect(() => {
    const element = box.current;
    if (!element) return;
    const measure = () => {
      const { clientWidth: width, clientHeight: height } = element;
      zoomer.translateExtent([
        [0, 0],
        [width, height],
      ]);
      setSize({ width, height });
    };
    measure();
    select(element).call(zoomer).on("dblclick.zoom", null);
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    return () => observer.disconnect();
  }, [zoomer]);

  const scale = Math.min(size.width / world.width, size.height / world.height);
  const fit = zoomIdentity
    .translate(size.width / 2, size.height / 2)
    .scale(scale)
    .translate(-world.x - world.width / 2, -world.y - world.height / 2);
  const whole = lens.translate(fit.x, fit.y).scale(fit.k);

  const [followX, followY] = follow ? fit.apply([follow.x, follow.y]) : [];
  useLayoutEffect(() => {
    const element = box.current;
    if (!element || followX === undefined || followY === undefined) return;
    const [x, y] = zoomTransform(element).apply([followX, followY]);
    const room = Math.min(x, y, element.clientWidth - x, element.clientHeight - y);
    if (room < FOLLOW_MARGIN_PX) zoomer.translateTo(select(element), followX, followY);
  }, [zoomer, followX, followY]);

  const [frameX, frameY] = frame ? fit.apply([frame.x, frame.y]) : [];
  const [frameWidth, frameHeight] = [(frame?.width ?? 0) * scale, (frame?.height ?? 0) * scale];
  useLayoutEffect(() => {
    const element = box.current;
    if (!element) return;
    const canvas = select(element);
    if (frameX === undefined || frameY === undefined) return void zoomer.scaleTo(canvas, 1);
    const { clientWidth: width, clientHeight: height } = element;
    const best = Math.min(MOST_FRAMING_ZOOM, width / frameWidth, height / frameHeight);
    const now = zoomTransform(element);
    const [x, y] = now.apply([frameX, frameY]);
    const isHeld =
      Math.min(x, y, width - x - now.k * frameWidth, height - y - now.k * frameHeight) >
      -FRAMING_SPILL_PX;
    if (isHeld && best < now.k * FRAMING_SLACK) return;
    zoomer.scaleTo(canvas, best);
    zoomer.translateTo(canvas, frameX + frameWidth / 2, frameY + frameHeight / 2);
  }, [zoomer, frameX, frameY, frameWidth, frameHeight]);

  const zoomBy = (factor: number) => {
    const anchor = follow && whole.apply([follow.x, follow.y]);
    if (box.current) zoomer.scaleBy(select(box.current), factor, anchor);
  };
  const locate = (event: MouseEvent): Point => {
    const { left = 0, top = 0 } = box.current?.getBoundingClientRect() ?? {};
    return { x: whole.invertX(event.clientX - left), y: whole.invertY(event.clientY - top) };
  };
  const drag = useDrag(locate, pointing?.grab);
  zoomer.filter(function (event: MouseEvent | TouchEvent) {
    return !drag.isHolding() && startsGesture.call(this, event);
  });
  const press = (event: PointerEvent) => {
    touch.current.active = event.pointerType === "touch";
    drag.start(event);
  };
  const click = (event: MouseEvent) => {
    if (drag.hasMoved()) return;
    const at = locate(event);
    const { active, lastTap } = touch.current;
    touch.current.lastTap = undefined;
    if (!active) return pointing?.onPick(at, { shift: event.shiftKey });
    const reach = Math.max(SAME_TAP_PX / whole.k, 0.8);
    if (lastTap && Math.hypot(at.x - lastTap.x, at.y - lastTap.y) < reach) {
      return pointing?.onPick(lastTap, { shift: false });
    }
    touch.current.lastTap = at;
    pointing?.onPoint(at, "touch");
  };
  const hover = (event: PointerEvent) => {
    if (drag.isHolding()) return drag.move(event);
    if (event.pointerType === "touch") return;
    pointing?.onPoint(event.type === "pointerleave" ? null : locate(event), "mouse");
  };

  const dismiss = () => {
    touch.current.lastTap = undefined;
    pointing?.onPoint(null, "touch");
  };

  const placeTip = ({ at, awayFrom, content }: Tip) => {
    const [x, y] = whole.apply([at.x, at.y]);
    // It may overhang the panels around the board, so its room is the window's.
    const corner = box.current?.getBoundingClientRect() ?? { x: 0, y: 0 };
    const left = opensBack(at.x < awayFrom.x, corner.x + x, innerWidth, TIP_ROOM.x);
    const up = opensBack(at.y < awayFrom.y, corner.y + y, innerHeight, TIP_ROOM.y);
    const sides = `${left ? "left" : ""} ${up ? "up" : ""} `;
    return (
      <div
        onClick={dismiss}
        class={`board-tip ${sides}`}
        style={{ "--x": `${x}px`, "--y": `${y}px` }}
      >
        {content}
      </div>
    );
  };

  const corners = clearCorners(size, banners?.clearOf.map(({ x, y }) => whole.apply([x, y])) ?? []);

  return (
    <div class="viewport">
      <div
        ref={box}
        class={pointing ? "canvas pointing" : "canvas"}
        data-zoomed={lens.k > 1}
        data-framed={!!frame}
        role="group"
        aria-label={label}
        onPointerDown={press}
        onPointerUp={drag.drop}
        onPointerCancel={drag.cancel}
        onTouchMove={(event) => drag.isHolding() && event.preventDefault()}
        // A mouse at rest enters without moving, when a dialog or a tip over it goes away.
        onPointerEnter={hover}
        onPointerMove={hover}
        onPointerLeave={hover}
        onClick={click}
      >
        <svg aria-hidden="true">
          <g transform={whole.toString()}>{backdrop}</g>
        </svg>
        <svg class="live" aria-hidden="true">
          <g transform={whole.toString()}>
            <Magnification.Provider value={whole.k}>{children}</Magnification.Provider>
            {cursor.mark}
          </g>
        </svg>
      </div>
      {banners?.contents.map((content, index) => (
        <div
          key={content.key as string}
          class="banners"
          data-low={corners[index]?.low}
          data-right={corners[index]?.right}
        >
          {content}
        </div>
      ))}
      {cursor.pad(tip && placeTip(tip))}
      <div class="zoom">
        <IconButton icon="plus" label="Zoom in" onClick={() => zoomBy(ZOOM_STEP)} />
        {lens.k > 1 && (
          <IconButton icon="minus" label="Zoom out" onClick={() => zoomBy(1 / ZOOM_STEP)} />
        )}
        {lens.k > 1 && (
          <IconButton icon="fit" label="Show everything" onClick={() => zoomBy(0.01)} />
        )}
      </div>
    </div>
  );
}
