/** Replays come by pages, each frame as its change from the one before. docs/build/http.md has the format. */
import { json } from "./http";
import type { ReplayPage } from "./schema";
import type { Replay } from "./types";

type Change = [] | [unknown] | { [field: string]: Change };

/** What did not change is shared with the old frame, so a long replay takes little memory. */
function changed(old: unknown, change: Change): unknown {
  if (Array.isArray(change)) return change[0];
  const copy = (Array.isArray(old) ? old.slice() : { ...(old as object) }) as Record<
    string,
    unknown
  >;
  for (const [field, inner] of Object.entries(change)) {
    if (Array.isArray(inner) && !inner.length) Reflect.deleteProperty(copy, field);
    else copy[field] = changed(copy[field], inner);
  }
  return copy;
}

export function fromPages<R = Replay>(pages: Pick<ReplayPage, "changes" | "log">[]): R {
  let frame: unknown;
  const changes = pages.flatMap((page) => page.changes as Change[]);
  const frames = changes.map((change) => (frame = changed(frame, change)));
  return { ...pages[0], changes: undefined, frames, log: pages.flatMap((page) => page.log) } as R;
}

/** Asks for every page of the replay at `path`. An answer that is no replay, as for a rink file, is given as it is. */
export async function loadReplay<R = Replay>(
  path: string,
  file?: Blob,
  signal?: AbortSignal,
): Promise<R> {
  const ask = (page: number) =>
    json<ReplayPage>(`${path}${path.includes("?") ? "&" : "?"}page=${page}`, file, signal);
  const first = await ask(0);
  if (!("changes" in first)) return first;
  const pages = [first];
  while (pages.length < first.pages) pages.push(await ask(pages.length));
  return fromPages(pages);
}
