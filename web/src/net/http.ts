import { noteRefusal } from "./refusals";
import type { KeptToken, NewToken, Refusal } from "./schema";
import { recall, remember } from "./storage";

/** A failed request, in words for the player. Status 0 means that no answer came. */
export class ApiError extends Error {
  constructor(
    message: string,
    readonly status: number,
  ) {
    super(message);
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function isOutage(error: unknown): boolean {
  return error instanceof ApiError && error.status === 0;
}

function noAnswer(): never {
  throw new ApiError("The Wardroom server is not answering. Is it still running?", 0);
}

async function reach(path: string, init: RequestInit): Promise<Response> {
  const response = await fetch(`/api/${path}`, init).catch(noAnswer);
  if (response.ok) return response;
  const body = (await response.json().catch(() => null)) as Partial<Refusal> | null;
  if (body?.detail && body.rule) noteRefusal(body.detail, body.rule);
  // A proxy answers so, in its own words, for a server that has gone.
  if (!body?.detail && response.status >= 502) noAnswer();
  throw new ApiError(body?.detail ?? `The server answered ${response.status}.`, response.status);
}

export const ownToken = () => recall("token");

/** Has the server copy this browser's token into a cookie, which outlasts what Safari lets a page store. */
export async function keepTokenInCookie(): Promise<void> {
  const token = ownToken();
  if (token) await requestAs(token, "me/cookie", {});
}

/** From now on this browser plays as that token's player. */
export async function adoptToken(token: string): Promise<void> {
  await requestAs(token, "me/cookie", {});
  remember("token", token);
  remember("signed-out", "");
}

/** Whether the server refused this browser's last token, so that it is a new player. */
export const wasSignedOut = () => Boolean(recall("signed-out"));

async function post<T>(path: string): Promise<T> {
  return (await reach(path, { method: "POST" })).json().catch(noAnswer) as Promise<T>;
}

let signingIn: Promise<string> | null = null;

/**
 * Takes the token that the cookie holds, or else makes a new player. It does neither if another tab
 * or request has meanwhile replaced the `stale` token.
 */
async function signIn(stale: string | null): Promise<string> {
  const fresh = () => (ownToken() === stale ? null : ownToken());
  const begin = async () => {
    const kept = await post<KeptToken>("me/cookie");
    const token = kept.token ?? (await post<NewToken>("players")).token;
    if (!fresh()) {
      remember("token", token);
      if (!kept.token && (stale || kept.replaced)) remember("signed-out", "yes");
    }
    return fresh() ?? token;
  };
  return fresh() ?? (signingIn ??= begin().finally(() => (signingIn = null)));
}

/** Makes a request as the player of one token. */
export function requestAs(token: string, path: string, body?: object, signal?: AbortSignal) {
  const headers = new Headers({ Authorization: `Bearer ${token}` });
  if (!body) return reach(path, { headers, signal });
  const isFile = body instanceof Blob;
  headers.set("Content-Type", isFile ? "application/octet-stream" : "application/json");
  const payload = isFile ? body : JSON.stringify(body);
  return reach(path, { method: "POST", headers, signal, body: payload });
}

export function isUnknownToken(error: unknown): boolean {
  return error instanceof ApiError && error.status === 401;
}

/** Makes a request as this browser's player, signing in again if the server does not know them. */
export async function request(path: string, body?: object, signal?: AbortSignal) {
  const token = ownToken() ?? (await signIn(null));
  try {
    return await requestAs(token, path, body, signal);
  } catch (error) {
    if (isUnknownToken(error)) return requestAs(await signIn(token), path, body, signal);
    throw error;
  }
}

export async function json<T>(path: string, body?: object, signal?: AbortSignal): Promise<T> {
  return (await request(path, body, signal)).json().catch(noAnswer) as Promise<T>;
}
