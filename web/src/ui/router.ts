import { useLayoutEffect, useState } from "preact/hooks";
import { withoutSecret } from "../net/secrets";

export const links = {
  home: "#/",
  setup: (game: string) => `#/new/${game}`,
  withFriend: (game: string) => `#/new/${game}/friend`,
  /** A moment is a turn, or a turn and a step such as "3.12". */
  table: (id: string, moment?: string) => `#/table/${id}${moment ? `/${moment}` : ""}`,
  /** A game and one of its rules, as in "olympics/3.2". */
  rule: (citation: string) => `#/rules/${citation}`,
  meets: "#/meets",
  meet: (id: string) => `#/meet/${id}`,
  account: "#/me",
  record: "#/record",
  print: (kit = "rink") => `#/print/${kit}`,
  editor: "#/editor",
  puzzles: (idea = "") => `#/puzzles${idea && `/${idea}`}`,
  notices: "#/notices",
};

export const hallLinks = {
  hall: (game = "olympics", room = "") => `#/hall/${game}${room && `/${room}`}`,
  daily: (day = "") => `#/daily${day && `/${day}`}`,
  coach: (day: string) => `#/daily/${day}/coach`,
  upload: (id: string) => `#/upload/${id}`,
  player: (id: string, game = "olympics") => `#/player/${id}/${game}`,
};

export function go(link: string): void {
  location.hash = link;
}

/** The address's fragment. A secret in it is taken out of the address bar at once. */
function readHash(): { hash: string } {
  const hash = withoutSecret(location.hash);
  if (hash !== location.hash) history.replaceState(null, "", hash);
  return { hash };
}

/** The parts of the address after `#/`. */
export function useRoute(): string[] {
  const [{ hash }, setHash] = useState(readHash);
  useLayoutEffect(() => {
    const follow = () => {
      setHash(readHash());
      scrollTo(0, 0);
    };
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  return hash.split("/").slice(1);
}
