/** Who this browser plays as, and which tables wait for them. */
import { useLayoutEffect, useState } from "preact/hooks";
import { keepTokenInCookie, ownToken } from "../net/http";
import { club } from "./api";
import type { Me } from "./types";

/** A short request, not a stream: any number of tabs then fit in a browser's six connections. */
const POLL_MS = 10_000;

let me: Me | null = null;
let asked = 0;
const listeners = new Set<(now: Me) => void>();

function subscribe(listener: (now: Me) => void): () => void {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

let inCookie: string | null = null;

/** Once for each token in each visit, which also puts off the cookie's end. */
function renewCookie(): void {
  if (inCookie === ownToken()) return;
  inCookie = ownToken();
  keepTokenInCookie().catch(() => (inCookie = null));
}

/** Takes the server's answer as the truth, unless a later request has been made meanwhile. */
export async function learn(answer: Promise<Me>): Promise<Me> {
  const number = ++asked;
  const now = await answer;
  if (!now.local) renewCookie();
  if (number === asked && JSON.stringify(now) !== JSON.stringify(me)) {
    me = now;
    for (const listener of listeners) listener(now);
  }
  return now;
}

export function refreshMe(): void {
  // The next poll makes up for a failure, and each page says for itself that it is offline.
  learn(club.me()).catch(() => undefined);
}

/** Null until the server has answered. It changes in a hidden tab too, for a layout effect to act on. */
export function useMe(): Me | null {
  const [, setMe] = useState(me);
  useLayoutEffect(() => subscribe(setMe), []);
  return me;
}

/** Keeps `useMe` and the tab's title up to date, for as long as the page is open. */
export function followMe(): void {
  const { title } = document;
  subscribe(({ local, your_move: { length } }) => {
    document.title = length && !local ? `(${length}) Your move · ${title}` : title;
  });
  const poll = () => me?.local || refreshMe();
  poll();
  setInterval(poll, POLL_MS);
  document.addEventListener("visibilitychange", poll);
  addEventListener("online", poll);
}
