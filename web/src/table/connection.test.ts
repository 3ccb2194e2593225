import { beforeEach, expect, test, vi } from "vitest";
import { api } from "../net/api";
import { Connection, UNCONNECTED } from "./connection";
import { ApiError } from "../net/http";
import type { Table } from "../net/types";

vi.mock("../net/api");

const table = (decision: number, ids: number[], epoch = 0) =>
  ({ id: "t", decision, epoch, my_seats: ["Red"], log: ids.map((id) => ({ id })) }) as Table;

let state = UNCONNECTED;
let connection: Connection;
const logIds = () => state.table?.log.map(({ id }) => id);

beforeEach(async () => {
  vi.resetAllMocks();
  connection = new Connection("t", (published) => (state = published));
  vi.mocked(api.table).mockResolvedValueOnce(table(1, [0, 1]));
  await connection.refresh();
});

test("new log entries are added once, however answers overlap", async () => {
  vi.mocked(api.order).mockResolvedValue(table(2, [2]));
  vi.mocked(api.table).mockResolvedValue(table(2, [2, 3]));
  await Promise.all([connection.send("pass"), connection.refresh()]);
  expect(logIds()).toEqual([0, 1, 2, 3]);
});

test("an undo fetches the log again from the start", async () => {
  vi.mocked(api.undo).mockResolvedValue(table(2, [], 1));
  vi.mocked(api.table).mockResolvedValue(table(2, [0], 1));
  await connection.undo();
  expect(api.table).toHaveBeenLastCalledWith("t", 0, undefined);
  expect(logIds()).toEqual([0]);
});

test("an order answers the decision that was on screen, and a double click sends one", async () => {
  vi.mocked(api.table).mockResolvedValue(table(2, []));
  vi.mocked(api.order).mockRejectedValue(new ApiError("Too late.", 409));
  await Promise.all([connection.refresh(), connection.send("pass"), connection.send("pass")]);
  expect(vi.mocked(api.order).mock.calls).toMatchObject([["t", 2, { decision: 1 }, undefined]]);
  expect(state).toMatchObject({ refusal: "Too late.", busy: false, offline: false });
});

test("an order with no answer is sent again unchanged, and only it carries the contribution", async () => {
  vi.mocked(api.order).mockRejectedValueOnce(new ApiError("Gone.", 0));
  vi.mocked(api.order).mockResolvedValue(table(2, []));
  vi.mocked(api.table).mockResolvedValue(table(2, []));
  const sending = connection.send("pass");
  await vi.waitFor(() => expect(state).toMatchObject({ offline: true, busy: true }));
  await Promise.all([sending, connection.refresh()]);
  await connection.send("pass");
  const [first, again, next] = vi.mocked(api.order).mock.calls.map(([, , body]) => body);
  expect(first).toMatchObject({
    decision: 1,
    contribution: expect.stringMatching(/^[0-9a-f]{32}$/),
  });
  expect(again).toEqual(first);
  expect(next).toMatchObject({ decision: 2, contribution: undefined });
  expect(state).toMatchObject({ offline: false, busy: false });
});

test("a table that cannot be read for a while is asked for until it comes", async () => {
  vi.mocked(api.table).mockRejectedValueOnce(new ApiError("The database failed.", 503));
  vi.mocked(api.table).mockResolvedValue(table(2, [2]));
  await connection.refresh();
  expect(state).toMatchObject({ table: { decision: 2 }, refusal: null, offline: false });
});

test("a page that has been left stops sending", async () => {
  vi.mocked(api.order).mockRejectedValue(new ApiError("Gone.", 0));
  const sending = connection.send("pass");
  await vi.waitFor(() => expect(state.offline).toBe(true));
  connection.close();
  await sending;
  expect(api.order).toHaveBeenCalledTimes(1);
});

test("a spectator who takes a seat gets that seat's log from the start", async () => {
  const seated = (ids: number[]) => ({ ...table(1, ids), seat: "Red" });
  vi.mocked(api.table).mockImplementation(async (_, since) => seated([0, 1, 2].slice(since)));
  await connection.command("join");
  expect(api.table).toHaveBeenLastCalledWith("t", 0, undefined);
  expect(logIds()).toEqual([0, 1, 2]);
});

test("a shared screen shows a seat's view only from the curtain's lifting until another is due", async () => {
  let waiting = ["Red"];
  const viewOf = (seat: string | null) =>
    ({ ...table(1, seat ? [0, 1] : [0]), seat, waiting, my_seats: ["Red", "Blue"] }) as Table;
  vi.mocked(api.table).mockImplementation(async (_, __, seat = "Red") => viewOf(seat));
  const seen = new Set<string>();
  const shared = new Connection("t", ({ table }) =>
    seen.add(`${table?.seat} sees ${table?.log.length}, ${table?.waiting} due`),
  );
  await shared.refresh();
  await shared.sit("Red");
  waiting = ["Blue"];
  vi.mocked(api.order).mockResolvedValue(viewOf("Red"));
  await shared.send("pass");
  expect(vi.mocked(api.order).mock.lastCall?.[3]).toBe("Red");
  expect([...seen]).toEqual([
    "null sees 1, Red due",
    "Red sees 2, Red due",
    "null sees 1, Blue due",
  ]);
});
