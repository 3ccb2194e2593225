import type { ComponentChildren } from "preact";

interface Props {
  bar: ComponentChildren;
  /** What to do now, in a few words, and how. */
  prompt: { title: string; text: string };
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
          <div class="prompt" role="status">
            <h2>{prompt.title}</h2>
            <p>{prompt.text}</p>
          </div>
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
