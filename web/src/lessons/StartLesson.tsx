import { useCallback, useLayoutEffect } from "preact/hooks";
import { Message } from "../table/Message";
import { links } from "../ui/router";
import { useLoad } from "../net/useLoad";
import { startLesson } from "./api";
import { noteDemonstration } from "./progress";

/** Makes the lesson's table and takes its address, so that a reload goes on where the learner was. */
export function StartLesson({ id, show }: { id: string; show: boolean }) {
  const { value: table, error } = useLoad(useCallback(() => startLesson(id), [id]));
  useLayoutEffect(() => {
    if (!table) return;
    if (show) noteDemonstration(table);
    location.replace(links.table(table));
  }, [table, show]);
  return <Message text={error} />;
}
