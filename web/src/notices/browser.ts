/** Notices from the browser itself. Its tabs share one list of the moves that have been announced. */
import { useLayoutEffect } from "preact/hooks";
import { useMe } from "../online/me";
import { go, links } from "../ui/router";
import { recall, remember } from "../net/storage";

export type Standing = "on" | "off" | "blocked" | "missing";

const shown = new Map<string, Notification>();

export function standing(): Standing {
  if (!("Notification" in window && "locks" in navigator)) return "missing";
  if (Notification.permission === "denied") return "blocked";
  return Notification.permission === "granted" && recall("notices") === "on" ? "on" : "off";
}

function show(title: string, body: string, tag: string): Notification | null {
  try {
    return new Notification(title, { body, tag, icon: "/icon.svg" });
  } catch {
    return null; // most phones allow this only to a service worker
  }
}

/** Call it only from a click. */
export async function turnOn(): Promise<Standing> {
  if ((await Notification.requestPermission()) !== "granted") return standing();
  if (!show("Notices are on", "You will see one like this when it is your move.", "wardroom")) {
    return "missing";
  }
  remember("notices", "on");
  return standing();
}

export function turnOff(): Standing {
  remember("notices", "off");
  return standing();
}

function tell(id: string): void {
  const notice = show("Your move", "A game in Wardroom is waiting for you.", `wardroom-${id}`);
  if (!notice) return;
  shown.set(id, notice);
  notice.onclick = () => {
    focus();
    go(links.table(id));
    notice.close();
  };
}

/** The first tab to learn that a move is due notes it, and announces it unless the player is looking at that tab. */
function follow(waiting: string[]): void {
  const told = (recall("told") ?? "").split(" ");
  remember("told", waiting.join(" "));
  for (const [id, notice] of shown) {
    if (waiting.includes(id)) continue;
    notice.close();
    shown.delete(id);
  }
  if (standing() !== "on" || document.hasFocus()) return;
  for (const id of waiting) if (!told.includes(id)) tell(id);
}

export function useBrowserNotices(): void {
  const me = useMe();
  useLayoutEffect(() => {
    if (!me || me.local || standing() === "missing") return;
    void navigator.locks.request("wardroom.told", () => follow(me.your_move));
  }, [me]);
}
