import { expect, test, vi } from "vitest";
import { json } from "./http";
import { leanView } from "./lean";

vi.mock("./http");

const log: object[] = [];

test("the constant part comes once, and again when it changes, however answers cross", async () => {
  const ask = (answer: object | Promise<object>) => {
    vi.mocked(json).mockReturnValueOnce(Promise.resolve(answer));
    return leanView("tables/t?since=0");
  };
  const [ship, withCraft] = [{ sheets: ["ship"] }, { sheets: ["ship", "craft"] }];
  expect(await ask({ log, turn: 1, lean: "a", constant: ship })).toEqual({ log, turn: 1, ...ship });

  let arrive: (answer: object) => void = () => undefined;
  const slow = ask(new Promise<object>((resolve) => (arrive = resolve)));
  expect(await ask({ log, turn: 3, lean: "b", constant: withCraft })).toEqual({
    log,
    turn: 3,
    ...withCraft,
  });
  expect(await ask({ log, turn: 4, lean: "b" })).toEqual({ log, turn: 4, ...withCraft });
  arrive({ log, turn: 2, lean: "a" });
  expect(await slow).toEqual({ log, turn: 2, ...ship });

  const names = vi.mocked(json).mock.calls.map(([path]) => path.split("&lean=")[1]);
  expect(names).toEqual(["new", "a", "a", "b"]);
});

test("a log entry gets back its empty fields", async () => {
  const roll = { id: 1, text: "Red slides.", rule: "3.2", dice: [4] };
  vi.mocked(json).mockResolvedValueOnce({ lean: "a", constant: {}, log: [{ id: 0 }, roll] });
  const table = await leanView("tables/t?since=0");
  expect(table.log).toEqual([{ id: 0, text: "", rule: null, dice: [] }, roll]);
});
