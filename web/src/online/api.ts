import { patience, tablePath } from "../net/api";
import { json } from "../net/http";
import type { Chat, Invitation, Lobby, Me, NewToken, TableId } from "../net/schema";

export const club = {
  me: () => json<Me>("me", undefined, patience()),
  rename: (name: string) => json<Me>("me", { name }),
  addToken: async () => (await json<NewToken>("me/tokens", {})).token,
  endOtherTokens: () => json("me/tokens/end-others", {}),
  lobby: () => json<Lobby>("lobby", undefined, patience()),
  invite: async (id: string, seat?: string) =>
    (await json<Invitation>(`${tablePath(id)}/invitations`, { seat })).invitation,
  menu: (id: string) => json<object>(`${tablePath(id)}/menu`, undefined, patience()),
  /** A new table that stands where an unfinished record stops. */
  carryOn: (record: string, bots: object) => json<TableId>("continuations", { record, bots }),
  rematch: async (id: string) => (await json<TableId>(`${tablePath(id)}/rematch`, {})).id,
  chat: async (id: string) =>
    (await json<Chat>(`${tablePath(id)}/chat`, undefined, patience())).messages,
  say: (id: string, text: string, key: string) =>
    json<Chat>(`${tablePath(id)}/chat`, { text, key }, patience()),
  seen: (id: string, log: number) => json(`${tablePath(id)}/seen`, { log }),
};
