import type { ComponentChildren } from "preact";
import { type Asking, Prompt } from "./Prompt";

interface Props {
  bar: ComponentChildren;
  prompt: Asking;
  board: ComponentChildren;
  /** The controls for the present decision. */
  orders: ComponentChildren;
  standings: ComponentChildren;
  status?: ComponentChildren;
  log?: ComponentChildren;
  lesson?: ComponentChildren;
}

/** The layout of every game screen: the board in the middle, under one prompt. */
export function Stage({ bar, prompt, board, orders, standings, status, log, lesson }: Props) {
  return (
    <div class="stage">
      {bar}
      <main>
        {lesson}
        <div class="centre">
          <Prompt {...prompt} />
          {board}
        </div>
        <div class="rail right">
          {orders}
          {status}
        </div>
        <div class="rail left">
          {standings}
          {log}
        </div>
      </main>
    </div>
  );
}
