import { useCallback } from "preact/hooks";
import { json } from "../net/http";
import type { MeetSeat, MeetView } from "../net/schema";
import type { Table } from "../net/types";
import { usePoll } from "../net/usePoll";
import { links } from "../ui/router";
import { whenText } from "../ui/words";

/** Whether the seat's player has withdrawn from the meet, or been removed. */
export function hasLeft({ entrants }: MeetView, seat: MeetSeat): boolean {
  return !entrants.some(({ number, state }) => number === seat.entrant && state === "entered");
}

/** The meet of a heat that is gathering, and the seats whose players have left it. Any other table has neither. */
export function useHeat({ id, meet: meetId, seats, players }: Table) {
  const load = useCallback(
    async () => (meetId ? json<MeetView>(`meets/${meetId}`) : null),
    [meetId],
  );
  // A player who withdraws is marked ready, so that the others can begin.
  const cue = Object.values(players)
    .map(({ ready }) => ready)
    .join();
  const meet = usePoll(load, cue).latest;
  const heat = [...(meet?.me?.games ?? []), ...(meet?.games.rows ?? [])].find(
    (game) => game.table === id,
  );
  const left = seats.filter((_, position) => {
    const seat = heat?.seats[position];
    return meet && seat && hasLeft(meet, seat);
  });
  return { meet, left };
}

/** In a heat's waiting room: whose heat it is, and when it starts without those who are not ready. */
export function HeatNote({ id, meet }: { id: string; meet: MeetView | null }) {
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
