import { useLayoutEffect, useState } from "preact/hooks";
import { recallRecent, rememberRecent } from "../net/storage";

const TABLES_KEPT = 20;

/** State for what a player has entered at a table and not yet sent. It outlasts a reload. */
export function useUnsent<T>(name: string, table: string) {
  const [entries, setEntries] = useState(() => recallRecent<Record<string, T>>(name, table) ?? {});
  useLayoutEffect(() => {
    if (Object.keys(entries).length) rememberRecent(name, table, entries, TABLES_KEPT);
  }, [name, table, entries]);
  return [entries, setEntries] as const;
}
