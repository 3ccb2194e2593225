import type { ComponentChildren } from "preact";
import { TopBar } from "./TopBar";

interface Props {
  text: string | null;
  final?: boolean;
  /** More ways on, besides the way home. */
  children?: ComponentChildren;
}

/** A whole page that only waits, or says what went wrong. If that is `final`, a reload cannot help. */
export function Message({ text, final, children }: Props) {
  return (
    <>
      <TopBar />
      <main class="message">
        {text ? (
          <>
            <div role="alert">
              <h1>{text}</h1>
            </div>
            <div class="row">
              {!final && <button onClick={() => location.reload()}>Try again</button>}
              {children}
              <a class="button" href="/">
                Home
              </a>
            </div>
          </>
        ) : (
          <h1 class="muted waiting">Loading…</h1>
        )}
      </main>
    </>
  );
}
