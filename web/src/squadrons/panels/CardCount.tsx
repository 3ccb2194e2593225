import { useState } from "preact/hooks";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { count } from "../../ui/words";
import type { Card, View } from "../types";

const total = (counts: Record<string, number>) =>
  Object.values(counts).reduce((sum, copies) => sum + copies, 0);

function nameOf({ title, kind, hits }: Card): string {
  return kind === "salvo" || kind === "torpedo" ? `${title}, ${count(hits, "hit")}` : title;
}

/** A button that opens the discards, and the count of the cards that this seat has not seen. */
export function CardCount({ view }: { view: View }) {
  const [open, setOpen] = useState(false);
  const { cards, played, unseen } = view;
  const faceDown = view.discards - total(played);
  const places = faceDown
    ? `the deck, in a rival's hand, or among the ${faceDown} put aside at the start`
    : "the deck or in a rival's hand";
  return (
    <>
      <button aria-label="Cards: discards and unseen" onClick={() => setOpen(true)}>
        <Icon name="eye" />
        <span class="label">Cards</span>
      </button>
      {open && (
        <Dialog title="Discards and unseen cards" narrow onClose={() => setOpen(false)}>
          <p>A card that you have not seen is in {places}.</p>
          <table class="card-count" tabIndex={0}>
            <thead>
              <tr>
                <th scope="col">Card</th>
                <th scope="col">Discarded</th>
                <th scope="col">Unseen</th>
              </tr>
            </thead>
            <tbody>
              {Object.values(cards).map((card) => (
                <tr key={card.id}>
                  <th scope="row">{nameOf(card)}</th>
                  <td>{played[card.id] ?? 0}</td>
                  <td>{unseen[card.id]}</td>
                </tr>
              ))}
            </tbody>
            <tfoot>
              <tr>
                <th scope="row">In all</th>
                <td>{total(played)}</td>
                <td>{total(unseen)}</td>
              </tr>
            </tfoot>
          </table>
        </Dialog>
      )}
    </>
  );
}
