import { useRef } from "preact/hooks";
import type { HallEvent, MeetStanding, MeetView } from "../net/schema";
import { useTask } from "../net/useTask";
import { saveFile } from "../ui/Download";
import { Icon } from "../ui/Icon";
import { Podium } from "../ui/Podium";
import { Problem } from "../ui/Problem";
import { count } from "../ui/words";
import { nameOf } from "./words";

const PIXELS_A_UNIT = 3;
const DAYS = new Intl.DateTimeFormat(undefined, { dateStyle: "long" });

/** As a PNG, which mail and chat programs show where they would not show an SVG. */
async function pictureOf(drawing: SVGSVGElement): Promise<Blob> {
  const width = drawing.viewBox.baseVal.width * PIXELS_A_UNIT;
  const height = drawing.viewBox.baseVal.height * PIXELS_A_UNIT;
  // Firefox draws no SVG on a canvas unless it states its size.
  const sized = drawing.cloneNode(true) as SVGSVGElement;
  sized.setAttribute("width", String(width));
  sized.setAttribute("height", String(height));
  const markup = new Blob([new XMLSerializer().serializeToString(sized)], {
    type: "image/svg+xml",
  });
  const image = Object.assign(new Image(), { src: URL.createObjectURL(markup) });
  await image.decode();
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  canvas.getContext("2d")?.drawImage(image, 0, 0);
  URL.revokeObjectURL(image.src);
  const picture = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!picture) throw new Error("This browser could not make the picture.");
  return picture;
}

/** What won the medal: a finalist's points would not explain it. */
function scoreText({ final_place, score }: MeetStanding): string {
  if (final_place === null) return count(score, "point");
  return `${["1st", "2nd", "3rd"][final_place - 1] ?? `${final_place}th`} in the final`;
}

/** One event's podium, and a way to keep it. */
export function Ceremony({ meet, event }: { meet: MeetView; event: HallEvent }) {
  const frame = useRef<HTMLDivElement>(null);
  const { run, error } = useTask();
  const medallists = (meet.standings[event.id] ?? []).flatMap((row) =>
    row.medal ? { name: nameOf(row), score: scoreText(row), medal: row.medal } : [],
  );
  if (!medallists.length) return <p class="vacant">Nobody won a medal here.</p>;
  const day = DAYS.format(new Date(meet.closed ?? 0));
  const save = async () => {
    const drawing = frame.current?.querySelector("svg");
    if (drawing) saveFile(`${meet.name} - ${event.name}.png`, await pictureOf(drawing));
  };
  return (
    <div class="stack meet-podium" ref={frame}>
      <Podium
        title={meet.name}
        subtitle={meet.events.length > 1 ? `${event.name} · ${day}` : day}
        medallists={medallists}
      />
      <button onClick={() => run(save)}>
        <Icon name="download" /> Save as a picture
      </button>
      <Problem text={error} />
    </div>
  );
}
