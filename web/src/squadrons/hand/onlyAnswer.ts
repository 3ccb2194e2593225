import { mayGoUnasked } from "../../table/onlyAnswer";
import type { SeaSession } from "../types";

export function onlyAnswer(session: SeaSession): string | undefined {
  const { legal } = session.table;
  return legal.length === 1 && mayGoUnasked(session) ? legal[0] : undefined;
}
