import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { request } from "./http";
import { watch } from "./stream";

vi.mock("./http");

const page = Object.assign(new EventTarget(), { hidden: false });
const changed = vi.fn();
let stop: () => void;

/** An open stream that says nothing, as after a sleep. */
async function silent(_: string, __?: object, signal?: AbortSignal) {
  const start = (stream: ReadableStreamDefaultController) =>
    signal?.addEventListener("abort", () => stream.error(new Error("aborted")));
  return new Response(new ReadableStream({ start }));
}

const open = () => vi.mocked(request).mock.calls.filter(([, , signal]) => !signal?.aborted).length;

beforeEach(() => {
  vi.resetAllMocks();
  vi.useFakeTimers();
  vi.stubGlobal("document", Object.assign(page, { hidden: false }));
  vi.stubGlobal("addEventListener", vi.fn());
  vi.mocked(request).mockImplementation(silent);
  stop = watch("stream", changed);
});

afterEach(() => {
  stop();
  vi.useRealTimers();
});

test("a stream that falls silent is replaced, and the table is asked for", async () => {
  await vi.advanceTimersByTimeAsync(30_000);
  expect(changed).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(15_000);
  expect(changed).toHaveBeenCalledTimes(1);
  expect(request).toHaveBeenCalledTimes(2);
  expect(open()).toBe(1);
});

test("a hidden tab holds no stream", () => {
  for (const hidden of [true, false]) {
    Object.assign(page, { hidden }).dispatchEvent(new Event("visibilitychange"));
    expect(open()).toBe(hidden ? 0 : 1);
  }
});
