/** The log in the page's words. Typed orders need a seeker's name, "Gold.s1", but a reader needs "Gold's drone". */
import { allOf, count } from "../ui/words";
import type { Entry, View } from "./types";
import { momentText, motherOf, shipNamed } from "./view";

const SEEKER_NAME = /\S+\.s\d+/g;

/** What each seeker seemed to be at its launch, by its name. One that has been given a pilot keeps its name. */
function titlesIn(log: Entry[], view: View): Map<string, string> {
  return new Map(
    log.flatMap(({ kind, seeker, what }) =>
      kind === "launch" && seeker && what && !shipNamed(view, seeker)
        ? [[seeker, `${motherOf(seeker)}'s ${what}`] as const]
        : [],
    ),
  );
}

function salvoText(launches: Entry[]): string {
  const [{ unit, target } = {}] = launches;
  const kinds = launches.map(({ what = "" }) => what);
  const counted = [...new Set(kinds)].map((kind) =>
    count(kinds.filter((other) => other === kind).length, kind),
  );
  return `${unit} launches ${allOf(counted)}${target ? ` at ${target}` : ""}.`;
}

/**
 * All that a rival launches at one target in an impulse becomes one entry. The viewer's own launches
 * keep their names, by which they are steered. If `log` is only a part, `whole` has the earlier launches.
 */
export function retold(log: Entry[], view: View, whole = log): Entry[] {
  const titles = titlesIn(whole, view);
  const isOwn = ({ unit = "" }: Entry) => shipNamed(view, motherOf(unit))?.seat === view.seat;
  const salvos = new Map<string, Entry[]>();
  const keyOf = (entry: Entry) => `${momentText(entry)} ${entry.unit} ${entry.target}`;
  for (const entry of log) {
    if (entry.kind === "launch" && !isOwn(entry))
      salvos.set(keyOf(entry), [...(salvos.get(keyOf(entry)) ?? []), entry]);
  }
  return log.flatMap((entry) => {
    const salvo = entry.kind === "launch" ? salvos.get(keyOf(entry)) : undefined;
    if (salvo && salvo[0] !== entry) return [];
    const introduced = entry.kind === "role" ? entry.unit : entry.seeker;
    const text = (salvo ? salvoText(salvo) : entry.text).replace(SEEKER_NAME, (name) =>
      name === introduced ? name : (titles.get(name) ?? name),
    );
    return text === entry.text ? entry : { ...entry, text };
  });
}
