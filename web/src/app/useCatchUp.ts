/** What happened at a table while the player was not looking. */
import { useCallback, useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { games } from "../games";
import { api } from "../net/api";
import { club } from "../online/api";
import { sharesScreen } from "../table/seats";
import { recallRecent, rememberRecent } from "../net/storage";
import { prefersStillness } from "../ui/theme";
import type { Table } from "../net/types";
import type { Session } from "../table/session";
import { useLoad } from "../net/useLoad";

const KEPT = 200;
const REPORT_MS = 1500;
/** The game is shown as it stands, rather than wait longer than this to replay it. */
const REWIND_MS = 4000;

const keyOf = ({ id, seat }: Table) => `${id} ${seat}`;

/** The log ids that this player has seen on no device. A spectator's first visit has none. */
function unseenIn(table: Table): Session["missed"] {
  const here = recallRecent<number>("seen", keyOf(table));
  const isKept = table.online && table.seat;
  const from = isKept ? Math.max(table.seen, here ?? 0) : (here ?? Infinity);
  const to = table.log.length;
  return from < to && !sharesScreen(table) ? { from, to } : undefined;
}

async function rewound(table: Table, from: number): Promise<{ earlier?: Table }> {
  const turn = Math.max(0, (table.log[from]?.turn ?? 0) - 1);
  const replay = await api.frames(table.id, turn, AbortSignal.timeout(REWIND_MS));
  return { earlier: games.get(table.game)?.rewind(table, replay.frames, from) };
}

/** While `rewinding`, the game's screen must wait, since it sets out from `earlier`. */
export function useCatchUp(table: Table, offline: boolean) {
  const [opened] = useState({ table, missed: unseenIn(table) });
  const [last, setLast] = useState(opened);
  const load = useCallback(() => rewound(opened.table, opened.missed?.from ?? 0), [opened]);
  const wanted = opened.missed !== undefined && !prefersStillness() && !table.sealed;
  const { value, error } = useLoad(wanted ? load : null);

  const away = useRef(false);
  useEffect(() => {
    const leave = () => void (away.current = true);
    if (offline) leave();
    document.addEventListener("visibilitychange", leave);
    return () => document.removeEventListener("visibilitychange", leave);
  }, [offline]);
  useLayoutEffect(() => {
    if (document.hidden) return;
    const missed = away.current && unseenIn(table);
    if (missed) setLast({ table, missed });
    away.current = false;
    rememberRecent("seen", keyOf(table), table.log.length, KEPT);
    if (!table.online || !table.seat || table.seen === table.log.length) return;
    const report = () => club.seen(table.id, table.log.length).catch(() => undefined);
    const timer = setTimeout(report, REPORT_MS);
    return () => clearTimeout(timer);
  }, [table]);

  const current = last.table.decision === table.decision && last.table.epoch === table.epoch;
  return {
    rewinding: wanted && !value && !error,
    earlier: value?.earlier,
    missed: current ? last.missed : undefined,
  };
}
