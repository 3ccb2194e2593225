import "./hall.css";
import { useCallback } from "preact/hooks";
import { games } from "../games";
import { Message } from "../table/Message";
import type { Replay } from "../net/types";
import { useLoad } from "../net/useLoad";
import { daily, hall } from "./api";
import { PlayerPage } from "./PlayerPage";
import { Daily } from "./Daily";
import { Hall } from "./Hall";

function Watch({ id, fetch }: { id: string; fetch(id: string): Promise<Replay> }) {
  const { value, error } = useLoad(useCallback(() => fetch(id), [fetch, id]));
  return value ? <>{games.get(value.view.game)?.replay(value)}</> : <Message text={error} />;
}

/** The page for an address of `hallLinks`, or null for any other. */
export function hallPage([page, name = "", more]: string[]) {
  if (page === "hall") return <Hall game={name || "olympics"} roomId={more} />;
  if (page === "player") return <PlayerPage key={name} id={name || "me"} game={more} />;
  if (page === "upload") return <Watch id={name} fetch={hall.uploaded} />;
  if (page !== "daily") return null;
  if (more === "coach") return <Watch id={name} fetch={daily.coachGame} />;
  return <Daily key={name} wanted={name || "today"} />;
}
