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

async function reach(path: string, init: RequestInit): Promise<Response> {
  let response: Response;
  try {
    response = await fetch(`/api/${path}`, init);
  } catch {
    throw new ApiError("The Wardroom server is not answering. Is it still running?", 0);
  }
  if (response.ok) return response;
  const body = (await response.json().catch(() => null)) as { detail?: string } | null;
  throw new ApiError(body?.detail ?? `The server answered ${response.status}.`, response.status);
}

let signingIn: Promise<string> | null = null;

function signIn(): Promise<string> {
  signingIn ??= reach("players", { method: "POST" })
    .then(async (response) => {
      const { token } = (await response.json()) as { token: string };
      remember("token", token);
      return token;
    })
    .finally(() => (signingIn = null));
  return signingIn;
}

/** Makes a request as this browser's player, signing in again if the server does not know them. */
export async function request(path: string, body?: object, signal?: AbortSignal) {
  const attempt = (token: string) => {
    const headers = new Headers({ Authorization: `Bearer ${token}` });
    if (!body) return reach(path, { headers, signal });
    const isFile = body instanceof Blob;
    headers.set("Content-Type", isFile ? "application/octet-stream" : "application/json");
    const payload = isFile ? body : JSON.stringify(body);
    return reach(path, { method: "POST", headers, signal, body: payload });
  };
  try {
    return await attempt(recall("token") ?? (await signIn()));
  } catch (error) {
    if (error instanceof ApiError && error.status === 401) return attempt(await signIn());
    throw error;
  }
}

export async function json<T>(path: string, body?: object, signal?: AbortSignal): Promise<T> {
  return (await request(path, body, signal)).json() as Promise<T>;
}
