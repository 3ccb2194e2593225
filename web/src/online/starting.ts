/** The ways to a new table. */
import { api } from "../net/api";
import { go, links } from "../ui/router";
import type { SeatChoice } from "../table/seats";
import { club } from "./api";
import { contributionTo } from "./fairness";
import { ensureName } from "./Name";
import { keepInvitations, WHOLE_TABLE } from "../net/secrets";
import type { Terms } from "./types";

export const USUAL_TERMS: Terms = { clock: null, absent: "bot", listed: true, choices: "open" };

/** The `online` of a new table, if any of its people play from elsewhere. */
export function onlineOf(seats: SeatChoice[], names: string[], terms: Terms): object | undefined {
  if (!seats.some(({ vacant }) => vacant)) return undefined;
  const people = seats.flatMap(({ bot, vacant }, at) => (bot ? [] : [[names[at], vacant ?? "me"]]));
  return { ...terms, seats: Object.fromEntries(people) };
}

/** Says ready, unless the player has yet to choose. If this fails, the waiting room has a button for it. */
async function getReady(id: string): Promise<void> {
  try {
    const table = await api.table(id, 0, null);
    const late = table.my_seats.some((seat) => !table.players[seat]?.ready);
    if (table.status !== "gathering" || !late) return;
    // An open choice is made on the set-up page, which a rematch does not pass through.
    const choices = table.online?.choices;
    if (choices === "hidden" || (choices && table.rematch_of)) return;
    await api.command(id, "ready", { contribution: contributionTo(table) }, undefined);
  } catch {
    return;
  }
}

/** Makes a table and goes to it. It does nothing if the player will not give a name that is needed. */
export async function openTable(settings: { game: string; online?: object }): Promise<void> {
  if (settings.online && !(await ensureName())) return;
  const { id, invitations, invitation } = await api.create(settings);
  if (invitation) keepInvitations(id, { ...invitations, [WHOLE_TABLE]: invitation });
  if (settings.online) await getReady(id);
  go(links.table(id));
}

/** Offers a rematch, or accepts the one on offer. */
export async function playAgain(finished: string): Promise<void> {
  const id = await club.rematch(finished);
  await getReady(id);
  go(links.table(id));
}
