import { type Study, StudyCard } from "../../table/coach/Study";
import type { Costly } from "../../table/coach/types";
import { PlayingCard } from "../hand/PlayingCard";
import { Screen } from "../Screen";
import type { Entry, View } from "../types";
import { ADMIRAL, placesOf } from "./voice";

/** One costly decision: the table and the hand as the player saw them, with the better cards marked. */
export function Lapse({
  costly,
  log,
  study,
}: {
  costly: Costly<View>;
  log: Entry[];
  study: Study;
}) {
  const { view, better, played, missed } = costly;
  const advised = placesOf(view.hand, better.cards);
  return (
    <Screen
      view={view}
      log={log.filter(({ turn }) => turn < view.turn)}
      near={view.seat ?? ""}
      prompt={{
        title: `Turn ${view.turn}`,
        text: `${missed} Better: ${ADMIRAL.deed(better)}. ${better.reason} You chose: ${played}.`,
      }}
      study={<StudyCard study={study} />}
    >
      <section class="hand" aria-label={`${view.seat}'s hand`}>
        {view.hand.map((advice, place) => {
          const card = view.cards[advice.card];
          return (
            card && (
              <PlayingCard
                {...{ card, advice }}
                chosen={false}
                advised={advised.includes(place)}
                bar={null}
                disabled
              />
            )
          );
        })}
      </section>
    </Screen>
  );
}
