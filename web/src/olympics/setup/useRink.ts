import { useMemo } from "preact/hooks";
import { writeRink } from "../../editor/design";
import { useLoad } from "../../net/useLoad";
import type { Catalog, Options, Rink } from "../types";
import { builtInEvents, ownLines } from "./settings";

const TYPING_MS = 350;

/** The rink with the events that are chosen. A player's own are drawn as the server last read them. */
export function useRink(catalog: Catalog, options: Options): Rink {
  const lines = ownLines(options).join("\n");
  const load = useMemo(() => {
    const asked = { events: [], own_events: lines.split("\n") };
    return lines ? (signal: AbortSignal) => writeRink(asked, signal) : null;
  }, [lines]);
  const { latest } = useLoad(load, TYPING_MS);
  return {
    ...catalog.rink,
    events: [
      ...builtInEvents(catalog).filter(({ id }) => options.events.includes(id)),
      ...(options.biathlon ? [catalog.biathlon] : []),
      ...(lines && latest ? latest.rink.events : []),
    ],
  };
}
