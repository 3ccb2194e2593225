import type { Options } from "../types";

export function Guide({ options, open }: { options: Options; open?: boolean }) {
  return (
    <details class="card how-to" open={open}>
      <summary>How to play</summary>
      <p>
        <b>Fire.</b> Pick a salvo or torpedo, then a target. Each ship fires once a turn, and the
        defender may answer each attack with a reaction card.
      </p>
      <p>
        <b>Or discard</b> any cards. Either way, you then fill your hand.
      </p>
      {options.movement && (
        <p>
          <b>Or move.</b> Spend a reaction card to turn toward the enemy or away. Close range
          doubles hits and long range halves them. Stay at long range, and you may break off.
        </p>
      )}
      <p>
        <b>Win</b> on points, for ships sunk or half gone, when the deck runs out or one squadron is
        left.
      </p>
    </details>
  );
}
