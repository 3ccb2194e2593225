import { mayGoUnasked } from "../table/onlyAnswer";
import type { RinkSession } from "./types";

/** An auction or a hit with nothing to spend. At any other question the player could still plot a route. */
export function onlyAnswer(session: RinkSession): string | undefined {
  const { question, legal } = session.table;
  const asksForAmount = question?.name === "auction" || question?.name === "reserve";
  const hasAmount = legal.some((order) => /\d/.test(order));
  return asksForAmount && !hasAmount && mayGoUnasked(session) ? legal[0] : undefined;
}
