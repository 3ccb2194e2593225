import { expect, test, vi } from "vitest";
import { json } from "./http";
import { leanView } from "./lean";

vi.mock("./http");

test("the constant part comes once, and again when it changes, however answers cross", async () => {
  const ask = (answer: object | Promise<object>) => {
    vi.mocked(json).mockReturnValueOnce(Promise.resolve(answer));
    return leanView("tables/t?since=0");
  };
  const [ship, withCraft] = [{ sheets: ["ship"] }, { sheets: ["ship", "craft"] }];
  expect(await ask({ turn: 1, lean: "a", constant: ship })).toEqual({ turn: 1, ...ship });

  let arrive: (answer: object) => void = () => undefined;
  const slow = ask(new Promise<object>((resolve) => (arrive = resolve)));
  expect(await ask({ turn: 3, lean: "b", constant: withCraft })).toEqual({ turn: 3, ...withCraft });
  expect(await ask({ turn: 4, lean: "b" })).toEqual({ turn: 4, ...withCraft });
  arrive({ turn: 2, lean: "a" });
  expect(await slow).toEqual({ turn: 2, ...ship });

  const names = vi.mocked(json).mock.calls.map(([path]) => path.split("&lean=")[1]);
  expect(names).toEqual(["new", "a", "a", "b"]);
});
