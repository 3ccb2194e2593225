import { wasSignedOut } from "../net/http";
import { invitationTo } from "../net/secrets";
import type { Table } from "../net/types";
import type { Me } from "./types";

const OTHER_DEVICE = "If you took the seat on another device, open your private link here.";

/** Why someone who may expect a seat has none, and what they can do. Null for a plain spectator. */
export function whyWatching(table: Table, me: Me | null): string | null {
  if (table.my_seats.length > 0) return null;
  if (table.former_seats.length > 0) return "A bot has taken over your seat, for good.";
  if (wasSignedOut() && !me?.name)
    return "This browser's private link was replaced. If you play here, open the new link.";
  const isAwaited = Object.values(table.players).some(({ vacant }) => vacant === "invite");
  if (!invitationTo(table.id) || isAwaited) return null;
  return `Your invitation has been used or replaced. ${OTHER_DEVICE} If not, ask whoever sent it.`;
}
