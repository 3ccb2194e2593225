import type { Entry, View } from "../types";
import { attackInFlight } from "../view";
import { marksOf } from "./marks";
import { Shot } from "./Shot";
import { Squadron } from "./Squadron";
import type { Offer } from "./WarshipCard";
import { Waters } from "./Waters";

interface Props {
  view: View;
  log: Entry[];
  /** The seat whose squadron lies at the bottom, by the hand. */
  near: string;
  offers?: Map<string, Offer>;
  onSkip?(): void;
}

export function Sea({ view, log, near, offers, onSkip }: Props) {
  const marks = marksOf(log, view.turn);
  const rivals = view.seats.filter((seat) => seat !== near);
  const attack = attackInFlight(view);
  const squadron = (seat: string) => (
    <Squadron key={seat} view={view} seat={seat} marks={marks} offers={offers} />
  );
  return (
    <div
      class={offers?.size ? "sea choosing" : "sea"}
      data-rivals={rivals.length}
      style={{ "--squadrons": view.seats.length }}
    >
      {onSkip && (
        <button class="skip" onClick={onSkip}>
          Skip
        </button>
      )}
      <div class="rivals">{rivals.map(squadron)}</div>
      {view.options.movement && <Waters view={view} near={near} far={rivals[0] ?? ""} />}
      {squadron(near)}
      {attack && <Shot key={attack.ship} attack={attack} card={view.cards[attack.card]} />}
    </div>
  );
}
