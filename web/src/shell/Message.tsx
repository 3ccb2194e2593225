import { TopBar } from "./TopBar";

/** A whole page that only waits, or says what went wrong. If that is `final`, a reload cannot help. */
export function Message({ text, final }: { text: string | null; final?: boolean }) {
  return (
    <>
      <TopBar />
      <main class="message">
        {text ? (
          <>
            <p role="alert">{text}</p>
            <div class="row">
              {!final && <button onClick={() => location.reload()}>Try again</button>}
              <a class="button" href="/">
                Home
              </a>
            </div>
          </>
        ) : (
          <p class="muted waiting">Loading…</p>
        )}
      </main>
    </>
  );
}
