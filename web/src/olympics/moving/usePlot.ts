import { useLayoutEffect, useState } from "preact/hooks";
import { usePreview } from "../../shell/useLoad";
import type { Hex, RinkTable } from "../types";
import { type Maps, ordersOf, type Route, type RouteMap, routeTo, waysTo } from "./routes";

/** Risky routes cost the server more, so they wait to see whether the player is still here. */
const RISKY_DELAY_MS = 150;

/** The route up to one waypoint. `choices` are the maps that it was picked from, if it was. */
export interface Leg {
  route: Route;
  choices?: Maps;
}

interface Draft {
  decision: number;
  legs: Leg[];
  /** A hex picked before its map had come. */
  wish?: { hex: Hex; risky: boolean };
}

/** The route that the player is plotting, and the ways on from its end. */
export function usePlot(table: RinkTable, active: boolean) {
  const { decision } = table;
  const [draft, setDraft] = useState<Draft>({ decision, legs: [] });
  const { legs, wish } = draft.decision === decision ? draft : { legs: [], wish: undefined };
  const setLegs = (legs: Leg[]) => setDraft({ decision, legs });
  const route = legs.at(-1)?.route ?? [];

  const via = ordersOf(route);
  const safe = usePreview<RouteMap>(table, "routes", active ? { via, risky: false } : null);
  const riskyArguments = safe.value && { via, risky: true };
  const risky = usePreview<RouteMap>(table, "routes", riskyArguments, RISKY_DELAY_MS);
  const maps: Maps = { safe: safe.value, risky: risky.value };

  // The last leg's risky ways may not have come before it was picked, so they are asked for again.
  const choices = legs.at(-1)?.choices;
  const earlier = { via: ordersOf(legs.at(-2)?.route ?? []), risky: true };
  const isLate = risky.value && choices && !choices.risky;
  const late = usePreview<RouteMap>(table, "routes", isLate ? earlier : null).value;

  useLayoutEffect(() => {
    if (!wish || (wish.risky && !maps.risky)) return;
    const ways = waysTo(maps, wish.hex);
    const picked = (wish.risky ? ways.risky : null) ?? ways.safe ?? ways.risky;
    if (picked) setLegs([...legs, { route: picked, choices: maps }]);
    else if (maps.risky) setLegs(legs);
  });

  const lastChoices = choices && { ...choices, risky: choices.risky ?? late };
  return {
    legs,
    route,
    maps,
    lastChoices,
    /** Stays while the next map comes, so that the shading does not flicker. */
    latestMap: safe.latest,
    odds: safe.latest?.odds,
    error: safe.error ?? risky.error,
    coast: routeTo(maps.safe, maps.safe?.coast),
    stepFor: (order: string) => routeTo(maps.safe, maps.safe?.steps[order]),
    pick: (hex: Hex, risky: boolean) => setDraft({ decision, legs, wish: { hex, risky } }),
    extend: (longer: Route) => setLegs([...legs, { route: longer }]),
    replaceLast: (route: Route) => setLegs([...legs.slice(0, -1), { route, choices: lastChoices }]),
    back: () => setLegs(legs.slice(0, -1)),
    clear: () => setLegs([]),
  };
}

export type Plot = ReturnType<typeof usePlot>;
