import { Portrait } from "../art/ShipArt";
import { Shields } from "../panels/Shields";
import type { View } from "../types";
import { colourOf, momentText, sheetOf, shipNamed, withTitles } from "../view";
import type { Incident } from "./incidents";

const HEADINGS = {
  volley: "Hit",
  check: "Check!",
  wreck: "Destroyed!",
  steal: "Stolen!",
  goal: "Goal!",
};

function Picture({ view, incident: { unit, harm } }: { view: View; incident: Incident }) {
  const ship = shipNamed(view, unit);
  const sheet = ship && sheetOf(view, ship);
  if (!ship || !sheet) return null;
  if (!harm || ship.craft) return <Portrait hull={sheet.hull} />;
  return <Shields ship={ship} sheet={sheet} lost={harm.shields} tellsLoss />;
}

/** Over the rink. It repeats the log, which a screen reader already hears, and takes no pointer or key. */
export function Banner({ view, incident }: { view: View; incident: Incident }) {
  return (
    <div
      class="incident"
      data-incident={incident.kind}
      style={colourOf(view, incident.unit)}
      aria-hidden="true"
      inert
    >
      <Picture view={view} incident={incident} />
      <div>
        <p class="split">
          <strong>{HEADINGS[incident.kind]}</strong>
          <time>{momentText(incident)}</time>
        </p>
        <b>{withTitles(view, incident.title)}</b>
        {incident.details.map((detail) => (
          <p>{withTitles(view, detail)}</p>
        ))}
      </div>
    </div>
  );
}
