import { TopBar } from "./TopBar";

/** A whole page that only waits, or says what went wrong. */
export function Message({ text }: { text: string | null }) {
  return (
    <>
      <TopBar />
      <main class="message">
        {text ? (
          <>
            <p role="alert">{text}</p>
            <div class="row">
              <button onClick={() => location.reload()}>Try again</button>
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
