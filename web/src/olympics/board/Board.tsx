import type { ComponentChildren, ComponentProps } from "preact";
import { useContext, useMemo } from "preact/hooks";
import type { Grid } from "../../ui/useCursor";
import { usePreference } from "../../ui/usePreference";
import { Magnification, type Point, type Pointing, type Tip, Viewport } from "../../ui/Viewport";
import { centre, hexUnder, middleOf, pair, shifted } from "../hex";
import { Banner } from "../incidents/Banners";
import { useIncidents } from "../incidents/useIncidents";
import type { Entry, Hex, Rink, View } from "../types";
import { colourOf, focusOf, hasSeveral, shipsOf } from "../view";
import { actionIn } from "./action";
import { Effects, placedBy } from "./Effects";
import { Fields } from "./Fields";
import { Gates } from "./Gates";
import { bounds, Ice } from "./Ice";
import { Labels, Leaders, RinkLayout } from "./Labels";
import { layOut } from "./layout";
import { Snow } from "./Snow";
import { Switches } from "./Switches";
import { Units } from "./Units";

interface SurfaceProps {
  pointing?: Pointing;
  tip?: Tip | null;
  children?: ComponentChildren;
}

type Extras = Pick<ComponentProps<typeof Viewport>, "frame" | "banners">;

/** The bare rink. It is drawn again only if its judging areas change, which in a game they never do. */
export function Surface({
  rink,
  follow,
  children,
  ...rest
}: SurfaceProps & Extras & { rink: Rink; follow?: Hex | null }) {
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

/** Labels have their plain size at this many pixels to a unit. They follow the zoom only half way. */
const LABEL_PIXELS = 12.5;
const LABEL_SCALES = { least: 0.6, most: 1.6 };

function useLabelScale(): number {
  const wished = Math.round(10 * Math.sqrt(LABEL_PIXELS / useContext(Magnification))) / 10;
  return Math.min(LABEL_SCALES.most, Math.max(LABEL_SCALES.least, wished));
}

function Scene({ view, log, below, above, children }: BoardProps) {
  const scale = useLabelScale();
  const snow = useMemo(() => <Snow snow={view.snow} />, [view.snow]);
  // Memoized, because each move of the pointer renders the board again and changes none of these.
  const { layout, tracks, markings, pieces, labels } = useMemo(() => {
    const layout = layOut(view, log, scale);
    return {
      layout,
      tracks: shipsOf(view).map(([unit]) => <Tracks {...{ log, unit, view }} />),
      markings: (
        <>
          <Fields view={view} />
          <Gates rink={view.rink} progress={view.progress} unit={focusOf(view).name} unnamed />
        </>
      ),
      pieces: (
        <>
          <Leaders view={view} layout={layout} />
          <Units view={view} log={log} spots={layout.spots} />
          <Effects log={log} view={view} />
        </>
      ),
      labels: <Labels view={view} layout={layout} />,
    };
  }, [view, log, scale]);
  return (
    <RinkLayout.Provider value={layout}>
      {below}
      {tracks}
      {snow}
      {markings}
      {children}
      {pieces}
      {above}
      {labels}
    </RinkLayout.Provider>
  );
}

/** The rink in play. Children lie between the gates and the ships; `below` and `above` them all. */
export function Board({ pointing, tip, ...scene }: BoardProps) {
  const { view, log } = scene;
  const incidents = useIncidents(view, log);
  const [follows, flipFollowing] = usePreference("follow", { usually: false });
  // The ships may skate on while a banner stays.
  const subjects = [focusOf(view).name, ...incidents.map(({ unit }) => unit)];
  const places = [
    ...incidents.flatMap(({ hexes = [] }) => hexes),
    ...subjects.flatMap((name) => view.units[name]?.hex ?? []),
  ];
  const banners = {
    contents: incidents.map((incident) => <Banner key={incident.id} {...{ view, incident }} />),
    clearOf: places.map((hex) => centre(hex)),
  };
  return (
    <>
      <Surface
        {...{ pointing, tip }}
        rink={view.rink}
        follow={focusOf(view).ship.hex}
        frame={follows ? actionIn(view) : undefined}
        banners={banners}
      >
        <Scene {...scene} />
      </Surface>
      <Switches follows={follows} onFlip={flipFollowing} />
    </>
  );
}
