import { Portrait } from "../art/ShipArt";
import { Shields } from "../panels/Shields";
import type { View } from "../types";
import { colourOf, momentText, sheetOf, shipNamed } from "../view";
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

/** Over the rink. They repeat the log, which a screen reader already hears, and take no pointer or key. */
export function Banners({ view, incidents }: { view: View; incidents: Incident[] }) {
  return incidents.map((incident) => (
    <div
      key={incident.id}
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
        <b>{incident.title}</b>
        {incident.details.map((detail) => (
          <p>{detail}</p>
        ))}
      </div>
    </div>
  ));
}
