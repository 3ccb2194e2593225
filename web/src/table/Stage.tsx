import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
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

/**
 * Scrolls back to the board and the head of the orders whenever `decision` changes. The player may
 * have gone far down for the last one's controls, and would see neither the outcome nor what is asked next.
 */
export function useBackToBoard(decision: string): void {
  useLayoutEffect(() => {
    scrollTo(0, 0);
    document.querySelector(".rail.right")?.scrollTo(0, 0);
  }, [decision]);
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
