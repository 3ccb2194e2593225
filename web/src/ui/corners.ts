/** Where on a drawing to lay notices, so that they do not hide what they are about. All is in pixels. */

/** The room that a notice may take, with its margin. The style sheet's `.banners` matches the width. */
const NOTICE = { width: 400, height: 170 };
/** A place this far from a notice is well clear of it. */
const CLEAR = 60;

interface Corner {
  low: boolean;
  right: boolean;
}

const CORNERS: Corner[] = [
  { low: false, right: false },
  { low: false, right: true },
  { low: true, right: false },
  { low: true, right: true },
];

/** As many corners as do not overlap, the clearest of `places` first. */
export function clearCorners(
  size: { width: number; height: number },
  places: [x: number, y: number][],
): Corner[] {
  const clearance = ({ low, right }: Corner) => {
    const gaps = places.map(([x, y]) =>
      Math.max(
        (right ? size.width - x : x) - NOTICE.width,
        (low ? size.height - y : y) - NOTICE.height,
      ),
    );
    return Math.min(CLEAR, ...gaps);
  };
  const ranked = CORNERS.toSorted((one, other) => clearance(other) - clearance(one));
  if (size.width >= 2 * NOTICE.width) return ranked;
  return ranked.filter((corner) => corner === ranked.find(({ low }) => low === corner.low));
}
