import { createParser } from "eventsource-parser";
import { request } from "./http";
import { pause } from "./retry";

/** The server writes every 15 seconds. A stream that stays quiet for this long has died unseen. */
const SILENCE_MS = 40_000;

/** Hands on the data of each server-sent event, until the answer ends. `stir` hears of any bytes. */
export async function readEvents(
  response: Response,
  hear: (data: string) => void,
  stir?: () => void,
): Promise<void> {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  const parser = createParser({ onEvent: ({ data }) => hear(data) });
  for (let chunk; (chunk = await reader?.read()) && !chunk.done;) {
    stir?.();
    parser.feed(chunk.value);
  }
}

/** Listens until the stream ends, fails or falls silent. Tells whether it was ever open. */
async function listen(path: string, changed: () => void, stop: AbortSignal): Promise<boolean> {
  const ended = new AbortController();
  const end = () => ended.abort();
  stop.addEventListener("abort", end);
  let timer: ReturnType<typeof setTimeout> | undefined;
  const stir = () => {
    clearTimeout(timer);
    timer = setTimeout(end, SILENCE_MS);
  };
  stir();
  const response = await request(path, undefined, ended.signal).catch(() => null);
  if (response) await readEvents(response, changed, stir).catch(() => undefined);
  clearTimeout(timer);
  stop.removeEventListener("abort", end);
  return response !== null;
}

async function keepListening(path: string, changed: () => void, stop: AbortSignal): Promise<void> {
  for (let failures = 0; !stop.aborted;) {
    failures = (await listen(path, changed, stop)) ? 0 : failures + 1;
    if (stop.aborted) return;
    // With no stream, as when the server has too many, the page still keeps up by asking.
    changed();
    await pause(failures, stop);
  }
}

/**
 * Calls `changed` whenever there may be news. It holds a stream only while the tab is visible,
 * since a browser allows six connections to a host.
 */
export function watch(path: string, changed: () => void): () => void {
  const ended = new AbortController();
  let listening: AbortController | undefined;
  const restart = () => {
    listening?.abort();
    listening = new AbortController();
    if (!document.hidden) void keepListening(path, changed, listening.signal);
  };
  restart();
  const { signal } = ended;
  document.addEventListener("visibilitychange", restart, { signal });
  for (const type of ["online", "offline"]) addEventListener(type, restart, { signal });
  return () => {
    ended.abort();
    listening?.abort();
  };
}
