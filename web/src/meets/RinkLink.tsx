import { writeRink } from "../editor/design";
import { linkTo } from "../editor/keeping";
import type { MeetView } from "../net/schema";
import { useTask } from "../net/useTask";
import { GAME as OLYMPICS } from "../olympics/view";
import { Problem } from "../ui/Problem";
import { go } from "../ui/router";

/** Opens a meet's designed rink in the editor, where it can be studied and practised with other storms. */
export function RinkLink({ meet }: { meet: MeetView }) {
  const { run, sending, error } = useTask();
  const { options } = meet.format;
  if (meet.game !== OLYMPICS || !Object.keys(options).length) return null;
  const open = async () => go(linkTo((await writeRink(options)).text));
  return (
    <>
      <button disabled={sending} onClick={() => run(open)}>
        See its designed rink
      </button>
      <Problem text={error} />
    </>
  );
}
