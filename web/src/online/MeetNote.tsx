import { useMemo } from "preact/hooks";
import { json } from "../net/http";
import type { MeetGameRow, MeetView } from "../net/schema";
import type { Table } from "../net/types";
import { useLoad } from "../net/useLoad";
import { links } from "../ui/router";
import { whenText } from "../ui/words";

function whyUncounted({ state }: MeetGameRow): string | null {
  if (state === "void") return "It has been voided, so it does not count.";
  return state === "unfinished" ? "The meet has closed, so it does not count." : null;
}

function timeToFinish({ deadline }: MeetView): string {
  return deadline ? `Finish it by ${whenText(deadline)}.` : "It counts once it is finished.";
}

/** Tells a player which attempt they are making, and warns them of an attempt or a heat that cannot count. */
export function MeetNote({ table, meetId }: { table: Table; meetId: string }) {
  const { turn, over, sealed, my_seats } = table;
  const isSeated = my_seats.length > 0;
  // Once a turn, since polling from every table of a large meet would be costly.
  const load = useMemo(
    () => (isSeated ? () => json<MeetView>(`meets/${meetId}?limit=1`) : null),
    // eslint-disable-next-line react-hooks/exhaustive-deps -- a new function is what asks again
    [meetId, isSeated, turn, over, sealed],
  );
  const meet = useLoad(load).latest;
  const game = meet?.me?.games.find((own) => own.table === table.id);
  if (!meet || !game) return null;
  const warning = whyUncounted(game);
  if (!warning && (over || table.online)) return null;
  return (
    <section class={warning ? "meet-note lapsed" : "meet-note"} aria-label="The meet">
      <p aria-live="polite">
        {table.online ? "A heat" : `Attempt ${game.round}`} of{" "}
        <a href={links.meet(meetId)}>
          <bdi>{meet.name}</bdi>
        </a>
        . {warning ?? timeToFinish(meet)}
      </p>
    </section>
  );
}
