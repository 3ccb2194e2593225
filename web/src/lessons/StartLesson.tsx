import { useCallback, useLayoutEffect } from "preact/hooks";
import { Message } from "../table/Message";
import { links } from "../ui/router";
import { useLoad } from "../net/useLoad";
import { startLesson } from "./api";
import { noteDemonstration } from "./progress";
import type { Kind } from "./types";

/** Makes the lesson's table and takes its address, so that a reload goes on where the learner was. */
export function StartLesson({ kind, id, show }: { kind: Kind; id: string; show: boolean }) {
  const start = useCallback(() => startLesson(kind, id, show), [kind, id, show]);
  const { value: table, error } = useLoad(start);
  useLayoutEffect(() => {
    if (!table) return;
    if (show) noteDemonstration(table);
    location.replace(links.table(table));
  }, [table, show]);
  return <Message text={error} />;
}
