import { expect, test } from "vitest";
import { fromPages } from "./replays";
import type { Replay } from "./types";

test("changes rebuild each frame, and leave the earlier ones as they were", () => {
  const first = { units: { Red: { hex: "0113", held: "puck" }, Blue: {} }, points: [{ turn: 1 }] };
  const changes = [
    [first],
    { units: { Red: { hex: ["0214"], held: [null] }, Blue: [] } },
    { points: { 1: [{ turn: 2 }] } },
  ];
  const pages = [changes, [[{ points: [] }], {}]].map((changes) => ({ changes, log: [] }));
  const units = { Red: { hex: "0214", held: null } };
  const { frames } = fromPages<Replay<unknown, typeof first>>(pages);
  expect(frames).toStrictEqual([
    { units: { Red: { hex: "0113", held: "puck" }, Blue: {} }, points: [{ turn: 1 }] },
    { units, points: [{ turn: 1 }] },
    { units, points: [{ turn: 1 }, { turn: 2 }] },
    { points: [] },
    { points: [] },
  ]);
  expect(frames[1]?.points).toBe(frames[0]?.points);
});
