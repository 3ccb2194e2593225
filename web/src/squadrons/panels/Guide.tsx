import type { Options } from "../types";

interface Props {
  options: Options;
  /** The edition's rule for drawing cards. */
  drawing: string;
  open?: boolean;
}

export function Guide({ options, drawing, open }: Props) {
  return (
    <details class="card how-to" open={open}>
      <summary>How to play</summary>
      <p>
        <b>Fire.</b> Pick a salvo or torpedo, then a target. Each ship fires once a turn, and the
        defender may answer each attack with a reaction card.
      </p>
      <p>
        <b>Or discard</b> any cards, or pass.
      </p>
      {options.movement && (
        <p>
          <b>Or move.</b> Spend a reaction card to turn toward the enemy or away. Close range
          doubles hits and long range halves them. Stay at long range, and you may break off.
        </p>
      )}
      <p>
        <b>Draw.</b> {drawing}
      </p>
      <p>
        <b>Win</b> on points, for ships sunk or half gone, when the deck runs out or one squadron is
        left.
      </p>
    </details>
  );
}
