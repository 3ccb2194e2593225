import { Problem } from "../ui/Problem";
import type { Draft } from "./useDraft";

const EXAMPLES = [
  "event: luge gates 1023-1026 1420-1423 in order",
  "event: curling nets 0803-0806 3603-3606",
  "event: twirl most facing-changes 5 within 0508-1618",
  "event: weave most sideslips 6 below 0116-4216",
  "event: skeet targets 12 run 16",
  "snow: 1808 2412",
];

/** The rink file itself, in which anything that can be drawn can be typed. */
export function Lines({ draft: { design, typed, mistake, type } }: { draft: Draft }) {
  return (
    <section class="card lines">
      <h2>Or type it</h2>
      <textarea
        aria-label="The rink's lines"
        aria-invalid={Boolean(mistake)}
        rows={5}
        spellcheck={false}
        autocapitalize="off"
        value={typed ?? design.text}
        onInput={(event) => type(event.currentTarget.value)}
      />
      <Problem text={mistake} />
      <details>
        <summary>Lines to copy</summary>
        <small>A hex is a column and a row: 1023 is column 10, row 23.</small>
        <ul>
          {EXAMPLES.map((line) => (
            <li>
              <code>{line}</code>
            </li>
          ))}
        </ul>
      </details>
    </section>
  );
}
