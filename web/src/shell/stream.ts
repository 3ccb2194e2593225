import { createParser } from "eventsource-parser";
import { tablePath } from "./api";
import { request } from "./http";

const RETRY_MS = 1000;

interface Listener {
  changed(): void;
  lost(): void;
}

/** Hands on the data of each server-sent event, until the answer ends. */
export async function readEvents(response: Response, hear: (data: string) => void): Promise<void> {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  const parser = createParser({ onEvent: ({ data }) => hear(data) });
  for (let chunk; (chunk = await reader?.read()) && !chunk.done;) parser.feed(chunk.value);
}

async function listen(id: string, listener: Listener, signal: AbortSignal): Promise<void> {
  const response = await request(`${tablePath(id)}/stream`, undefined, signal);
  await readEvents(response, () => listener.changed());
}

async function keepListening(id: string, listener: Listener, signal: AbortSignal): Promise<void> {
  while (!signal.aborted) {
    // A stream that fails and one that ends mean the same: the server has gone.
    await listen(id, listener, signal).catch(() => undefined);
    if (signal.aborted) return;
    listener.lost();
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}

/** Watches a table while the tab is visible, since a browser allows six connections to a host. */
export function watchTable(id: string, listener: Listener): () => void {
  let controller: AbortController | undefined;
  const restart = () => {
    controller?.abort();
    controller = new AbortController();
    if (!document.hidden) void keepListening(id, listener, controller.signal);
  };
  restart();
  document.addEventListener("visibilitychange", restart);
  return () => {
    document.removeEventListener("visibilitychange", restart);
    controller?.abort();
  };
}
