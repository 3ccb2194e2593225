import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import type { Grid } from "../../ui/useCursor";
import { type Point, type Pointing, type Tip, Viewport } from "../../ui/Viewport";
import { centre, hexUnder, middleOf, pair, shifted } from "../hex";
import type { Entry, Hex, Rink, View } from "../types";
import { colourOf, focusOf, hasSeveral, shipsOf } from "../view";
import { Effects, placedBy } from "./Effects";
import { Fields } from "./Fields";
import { Gates } from "./Gates";
import { bounds, Ice } from "./Ice";
import { Snow } from "./Snow";
import { Units } from "./Units";

interface SurfaceProps {
  pointing?: Pointing;
  tip?: Tip | null;
  children?: ComponentChildren;
}

/** The bare rink. It is drawn again only if its judging areas change, which in a game they never do. */
export function Surface({
  rink,
  follow,
  children,
  ...rest
}: SurfaceProps & { rink: Rink; follow?: Hex | null }) {
  const areas = rink.events.map(({ id, line, area }) => (area ? line : id)).join();
  // eslint-disable-next-line react-hooks/exhaustive-deps -- each view brings a new copy of the same rink
  const ice = useMemo(() => <Ice rink={rink} />, [areas]);
  const at = follow ? centre(follow) : undefined;
  const middle = middleOf(rink);
  const hexOf = (point: Point) => hexUnder(point, rink) ?? middle;
  const grid: Grid = {
    start: at ?? centre(middle),
    step: (from, across, down) => centre(shifted(hexOf(from), across, down, rink)),
    name: (point) => `Hex ${hexOf(point)}`,
  };
  return (
    <Viewport
      label="The rink"
      world={bounds(rink)}
      grid={grid}
      backdrop={ice}
      follow={at}
      {...rest}
    >
      {children}
    </Viewport>
  );
}

/** The marks that a ship's skates have left: sharp for this turn, faint for earlier ones if it is alone. */
function Tracks({ log, unit, view }: { log: Entry[]; unit: string; view: View }) {
  const { turn } = view;
  const crowded = hasSeveral(view);
  const moves = log.filter((entry) => placedBy(entry) === unit);
  // A displaced ship leaves no mark between the two hexes.
  const line = (part: Entry[]) =>
    part
      .map(
        ({ kind, hex = "" }, index) =>
          `${index && kind === "move" ? "L" : "M"}${pair(centre(hex))}`,
      )
      .join("");
  const earlier = moves.filter((move) => move.turn < turn).length;
  return (
    <g class={crowded ? "tracks seated" : "tracks"} style={colourOf(view, unit)}>
      {!crowded && <path class="old" d={line(moves.slice(0, earlier))} />}
      <path d={line(moves.slice(Math.max(0, earlier - 1), -1))} />
    </g>
  );
}

interface BoardProps extends SurfaceProps {
  view: View;
  log: Entry[];
  below?: ComponentChildren;
  above?: ComponentChildren;
}

/** The rink in play. Children lie between the gates and the ships; `below` and `above` them all. */
export function Board({ view, log, below, above, children, ...rest }: BoardProps) {
  const { name, ship } = focusOf(view);
  const snow = useMemo(() => <Snow snow={view.snow} />, [view.snow]);
  // Memoized, because each move of the pointer renders the board again and changes none of these.
  const [tracks, fields, units, effects] = useMemo(
    () => [
      shipsOf(view).map(([unit]) => <Tracks {...{ log, unit, view }} />),
      <Fields view={view} />,
      <Units view={view} />,
      <Effects log={log} view={view} />,
    ],
    [view, log],
  );
  return (
    <Surface rink={view.rink} follow={ship.hex} {...rest}>
      {below}
      {tracks}
      {snow}
      {fields}
      <Gates rink={view.rink} progress={view.progress} unit={name} />
      {children}
      {units}
      {effects}
      {above}
    </Surface>
  );
}
