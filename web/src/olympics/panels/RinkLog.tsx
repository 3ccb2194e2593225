import { Log } from "../../table/Log";
import { weightOf } from "../highlights";
import { retold } from "../retell";
import type { Entry } from "../types";
import { momentText } from "../view";

function routine({ kind, unit }: Entry) {
  if (kind === "repair" || kind === "repairing") return "repairs";
  return kind === "internal" ? `hits inside ${unit}` : undefined;
}

/** Within a moment, a cause stands above its effects, and plain movement comes last. */
function arranged(newestFirst: Entry[]): Entry[] {
  const isPlain = (entry: Entry) => weightOf(entry) === "plain";
  return newestFirst.toSorted(
    (one, other) =>
      other.turn - one.turn ||
      other.impulse - one.impulse ||
      Number(isPlain(one)) - Number(isPlain(other)) ||
      (isPlain(one) ? other.id - one.id : one.id - other.id),
  );
}

export function RinkLog({ log }: { log: Entry[] }) {
  return (
    <Log
      entries={retold(log)}
      when={momentText}
      weight={weightOf}
      plural={routine}
      arrange={arranged}
    />
  );
}
