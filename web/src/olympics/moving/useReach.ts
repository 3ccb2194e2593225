import { useLatest, usePreview } from "../../net/useLoad";
import type { RinkTable } from "../types";
import type { Reach } from "./routes";

/** The later parts are asked for only if the player has not moved on by then. */
const LATER_MS = 150;

/** The ways from a plan's end to every hex. They come in parts, the most useful first. */
export function useReach(table: RinkTable, asked: object | null, scope: string) {
  const part = (name: string, ready: unknown) => (asked && ready ? { ...asked, part: name } : null);
  const plain = usePreview<Reach>(table, "reach", part("plain", true));
  const het = usePreview<Reach>(table, "reach", part("het", plain.value), LATER_MS);
  const costly = usePreview<Reach>(table, "reach", part("costly", het.value));
  const risky = usePreview<Reach>(table, "reach", part("risky", costly.value));
  const error = plain.error ?? het.error ?? costly.error ?? risky.error;
  return {
    parts: { plain: plain.value, het: het.value, costly: costly.value, risky: risky.value },
    /** Stays while the next comes, so that the shading does not flicker. */
    latest: useLatest(plain, scope),
    searching: !risky.value && !error,
    error,
  };
}
