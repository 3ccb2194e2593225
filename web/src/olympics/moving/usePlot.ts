import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { usePreview } from "../../net/useLoad";
import type { Hex, RinkTable } from "../types";
import { focusOf, sheetOf } from "../view";
import { factsOf } from "./facts";
import {
  hitsWall,
  type Maps,
  ordersOf,
  type Route,
  type RouteMap,
  routeTo,
  waysTo,
} from "./routes";
import { type Detour, otherArrivals, useDetours } from "./useDetours";

/** Risky routes cost the server more, so they are asked for only if the player has not moved on by then. */
const RISKY_DELAY_MS = 150;

/** The route up to one waypoint. `choices` are the maps that it was picked from, if it was. */
export interface Leg {
  route: Route;
  choices?: Maps;
  /** The player chose this way to the waypoint, so no other may take its place. */
  firm?: true;
}

interface Draft {
  moment: string;
  legs: Leg[];
  /** A hex picked before its map had come. */
  wish?: { hex: Hex; risky: boolean };
}

export interface Ways {
  safe: Route | null;
  risky: Route | null;
  /** Set if the safe way passes the last waypoint with another facing. */
  detour?: Detour;
  /** Whether maps are still loading that may hold a way clear of the wall. */
  searching: boolean;
}

function waysOn(maps: Maps, detours: Detour[] | null, hex: Hex): Ways {
  const direct = waysTo(maps, hex);
  if (direct.safe && !hitsWall(direct.safe)) return { ...direct, searching: false };
  const [quickest] = (detours ?? [])
    .flatMap((detour) => {
      const { safe } = waysTo({ safe: detour.map, risky: null }, hex);
      return safe && !hitsWall(safe) ? { safe, detour } : [];
    })
    .sort((one, other) => one.safe.length - other.safe.length);
  return { ...direct, ...quickest, searching: !maps.risky || !detours };
}

/**
 * A key for what a route is plotted from, which is dropped when the key changes. The log, the
 * decision's number and the standing orders are left out: they can change while nothing moves.
 */
function positionOf(table: RinkTable): string {
  const { epoch, turn, impulse, question, units, links, snow, webs } = table;
  const own = Object.values(table.own).map((ship) => ({ ...ship, standing: null, woken: null }));
  const asked = [question?.unit, question?.name];
  return JSON.stringify([epoch, turn, impulse, asked, units, links, snow, webs, own]);
}

/** The route that the player is plotting, and the ways on from its end. */
export function usePlot(table: RinkTable, active: boolean) {
  const moment = useMemo(() => positionOf(table), [table]);
  const [draft, setDraft] = useState<Draft>({ moment, legs: [] });
  const { legs, wish } = draft.moment === moment ? draft : { legs: [], wish: undefined };
  const setLegs = (legs: Leg[]) => setDraft({ moment, legs });
  const last = legs.at(-1);
  const route = last?.route ?? [];

  const via = ordersOf(route);
  const safe = usePreview<RouteMap>(table, "routes", active ? { via, risky: false } : null);
  const riskyArguments = safe.value && { via, risky: true };
  const risky = usePreview<RouteMap>(table, "routes", riskyArguments, RISKY_DELAY_MS);
  const maps: Maps = { safe: safe.value, risky: risky.value };

  // The last leg's risky ways may not have come before it was picked, so they are asked for again.
  const choices = last?.choices;
  const earlier = { via: ordersOf(legs.at(-2)?.route ?? []), risky: true };
  const isLate = risky.value && choices && !choices.risky;
  const late = usePreview<RouteMap>(table, "routes", isLate ? earlier : null).value;

  const arrivals = useMemo(
    () => (last?.choices && !last.firm ? otherArrivals(last.route, last.choices) : []),
    [last],
  );
  const detours = useDetours(table, arrivals, maps.risky !== null);

  useLayoutEffect(() => {
    if (!wish || (wish.risky && !maps.risky)) return;
    const { safe, risky, detour, searching } = waysOn(maps, detours, wish.hex);
    const add = (route: Route) => setLegs([...legs, { route, choices: maps }]);
    if (wish.risky && risky) return add(risky);
    if (searching) return;
    const way = safe ?? risky;
    if (!way) return setLegs(legs);
    if (!detour) return add(way);
    const onward = { route: way, choices: { safe: detour.map, risky: null } };
    setLegs([...legs.slice(0, -1), { route: detour.route, choices }, onward]);
  });

  const hasShields = sheetOf(table, focusOf(table).ship)?.shields.some(Boolean) ?? false;
  const odds = safe.latest?.odds;
  const lastChoices = choices && { ...choices, risky: choices.risky ?? late };
  return {
    active,
    legs,
    route,
    maps,
    lastChoices,
    /** Stays while the next map comes, so that the shading does not flicker. */
    latestMap: safe.latest,
    detours,
    waysTo: (hex: Hex) => waysOn(maps, detours, hex),
    factsOf: (way: Route | null, from = 0) =>
      way && odds ? factsOf(way, { odds, events: table.rink.events, hasShields }, from) : [],
    error: safe.error ?? risky.error,
    coast: routeTo(maps.safe, maps.safe?.coast),
    stepFor: (order: string) => routeTo(maps.safe, maps.safe?.steps[order]),
    pick: (hex: Hex, { risky }: { risky: boolean }) =>
      setDraft({ moment, legs, wish: { hex, risky } }),
    extend: (longer: Route) => setLegs([...legs, { route: longer }]),
    replaceLast: (route: Route) =>
      setLegs([...legs.slice(0, -1), { route, choices: lastChoices, firm: true }]),
    back: () => setLegs(legs.slice(0, -1)),
    clear: () => setLegs([]),
  };
}

export type Plot = ReturnType<typeof usePlot>;
