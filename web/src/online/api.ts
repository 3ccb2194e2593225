import { patience, tablePath } from "../net/api";
import { json } from "../net/http";
import type { ChatMessage, LobbyRow, Me } from "./types";

type Messages = { messages: ChatMessage[] };

export const club = {
  me: () => json<Me>("me", undefined, patience()),
  rename: (name: string) => json<Me>("me", { name }),
  addToken: async () => (await json<{ token: string }>("me/tokens", {})).token,
  endOtherTokens: () => json("me/tokens/end-others", {}),
  lobby: () => json<Record<"open" | "watch", LobbyRow[]>>("lobby", undefined, patience()),
  invite: async (id: string, seat: string) =>
    (await json<{ invitation: string }>(`${tablePath(id)}/invitations`, { seat })).invitation,
  rematch: async (id: string) => (await json<{ id: string }>(`${tablePath(id)}/rematch`, {})).id,
  chat: async (id: string) =>
    (await json<Messages>(`${tablePath(id)}/chat`, undefined, patience())).messages,
  say: (id: string, text: string, key: string) =>
    json<Messages>(`${tablePath(id)}/chat`, { text, key }, patience()),
  seen: (id: string, log: number) => json(`${tablePath(id)}/seen`, { log }),
};
