import { useCallback } from "preact/hooks";
import { json } from "../net/http";
import type { MeetView } from "../net/schema";
import { usePoll } from "../net/usePoll";
import { links } from "../ui/router";
import { whenText } from "../ui/words";

/** In a heat's waiting room: whose heat it is, and when it starts without those who are not ready. */
export function HeatNote({ meet: id }: { meet: string }) {
  const meet = usePoll(useCallback(() => json<MeetView>(`meets/${id}?limit=1`), [id])).latest;
  return (
    <section class="card" aria-label="The meet">
      {meet?.ready_by && (
        <p>
          {meet.stage === "final" ? "The final" : `Round ${meet.round}`} of{" "}
          <strong>
            <bdi>{meet.name}</bdi>
          </strong>
          . Whoever is not ready by {whenText(meet.ready_by)} forfeits, and the game starts.
        </p>
      )}
      <a class="button" href={links.meet(id)}>
        Back to the meet
      </a>
    </section>
  );
}
