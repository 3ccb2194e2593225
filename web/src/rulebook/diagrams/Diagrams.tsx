import data from "../../../../docs/rules/diagrams.json?raw";
import type { Citation } from "../../ui/RuleLink";
import { RinkDiagram } from "./RinkDiagram";
import { SeaDiagram } from "./SeaDiagram";
import type { Diagram } from "./types";

const DIAGRAMS = JSON.parse(data) as Diagram[];

/** A caption says all that its picture does, so a screen reader is given only that. */
export function Diagrams({ citation }: { citation: Citation }) {
  return (
    <>
      {DIAGRAMS.filter(({ rule }) => rule === citation).map(({ caption, rink, sea }) => (
        <figure class="diagram">
          {rink && <RinkDiagram scene={rink} />}
          {sea && <SeaDiagram meetings={sea} />}
          <figcaption>{caption}</figcaption>
        </figure>
      ))}
    </>
  );
}
