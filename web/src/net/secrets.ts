/** Links that carry a secret. It goes in the fragment, which a browser never sends. */
import { recallRecent, rememberRecent } from "./storage";

const KEPT = 100;

export const secretLinks = {
  player: (token: string) => `#/key/${token}`,
  invitation: (table: string, invitation: string) => `#/join/${table}/${invitation}`,
  meet: (meet: string, invitation: string) => `#/meet/${meet}/${invitation}`,
};

let offeredToken: string | undefined;

/** The token of the private link that this page was opened by, until it is used or refused. */
export const privateLink = {
  token: () => offeredToken,
  drop: () => void (offeredToken = undefined),
};

/** The invitation that this browser has been sent for a table or a meet. */
export function invitationTo(table: string): string | undefined {
  return recallRecent<string>("invited", table);
}

export function dropInvitation(table: string): void {
  rememberRecent("invited", table, undefined, KEPT);
}

/** Stands for a seat in the invitation that is good for any. No seat can have this name. */
export const WHOLE_TABLE = "*";

/** The invitations that this browser has to give out, by seat. The server keeps only hashes. */
export function invitationsFor(table: string): Record<string, string> {
  return recallRecent<Record<string, string>>("invitations", table) ?? {};
}

export function keepInvitations(table: string, more: Record<string, string>): void {
  rememberRecent("invitations", table, { ...invitationsFor(table), ...more }, KEPT);
}

/** Takes any secret out of an address, and gives the address to show in its place. */
export function withoutSecret(hash: string): string {
  // Mail and chat programs may leave a full stop or a bracket on the end of a link.
  const [, page, first = "", second] = hash.replace(/[^\w-]+$/, "").split("/");
  if (page === "key" && first) {
    offeredToken = first;
    return "#/key";
  }
  if (page !== "join" && page !== "meet") return hash;
  if (second) rememberRecent("invited", first, second, KEPT);
  return `#/${page === "join" ? "table" : page}/${first}`;
}
