const FIRST_MS = 400;
const LONGEST_MS = 5000;

/** Waits longer after each failure, and unevenly, so that a restarted server is not mobbed. */
export function pause(failures: number, cutShort: AbortSignal): Promise<void> {
  const wait = Math.min(LONGEST_MS, FIRST_MS * 1.4 ** failures) * (0.75 + Math.random() / 2);
  return new Promise((resolve) => {
    const end = () => {
      clearTimeout(timer);
      cutShort.removeEventListener("abort", end);
      resolve();
    };
    const timer = setTimeout(end, cutShort.aborted ? 0 : wait);
    cutShort.addEventListener("abort", end);
  });
}
