/** A record that the player has opened. The server stores none, so the tab keeps it for a reload. */
import { games } from "../games";
import { api } from "../net/api";
import type { Replay } from "../net/types";
import { useLoad } from "../net/useLoad";
import { CarryOn } from "../online/CarryOn";
import { Message } from "../table/Message";
import { go, links } from "../ui/router";
import { ShownGame } from "../ui/RuleLink";

const KEY = "wardroom.record";

interface Opened {
  replay: Replay;
  text: string;
}

let opened: Opened | undefined;

export function showRecord(replay: Replay, text: string): void {
  opened = { replay, text };
  try {
    sessionStorage.removeItem(KEY);
    sessionStorage.setItem(KEY, text);
  } catch {
    // It can still be watched, and after a reload the page asks for it again.
  }
  go(links.record);
}

async function loadRecord(): Promise<Opened> {
  if (opened) return opened;
  const text = sessionStorage.getItem(KEY);
  const answer = text && (await api.openRecord(new Blob([text])));
  if (!text || !answer || "rink" in answer)
    throw new Error("No record is open in this tab. Open one from the home page.");
  return (opened = { replay: answer, text });
}

export function RecordPage() {
  const { value, error } = useLoad(loadRecord);
  if (!value) return <Message text={error} />;
  const { replay, text } = value;
  const { game } = replay.view;
  return (
    <ShownGame.Provider value={game}>
      <CarryOn record={{ text, view: replay.view }}>{games.get(game)?.replay(replay)}</CarryOn>
    </ShownGame.Provider>
  );
}
