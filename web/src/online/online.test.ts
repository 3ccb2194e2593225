import { expect, test } from "vitest";
import { LATEST, placeOf } from "../table/moments";
import { invitationTo, privateLink, secretLinks, withoutSecret } from "../net/secrets";
import { timeText } from "./words";

test.each(["", ".", ")."])("a secret leaves the address, with %j pasted after it", (stray) => {
  expect(withoutSecret(secretLinks.invitation("ab", "x_y-") + stray)).toBe("#/table/ab");
  expect(invitationTo("ab")).toBe("x_y-");
  expect(withoutSecret(secretLinks.player("t-k") + stray)).toBe("#/key");
  expect(privateLink.token()).toBe("t-k");
});

test("other addresses stay as they are", () => {
  for (const hash of ["", "#/", "#/key", "#/table/ab/3.12"]) expect(withoutSecret(hash)).toBe(hash);
});

test("a link finds its moment, or the next, or the end", () => {
  const moments = ["1.0", "1.2", "1.10", "2.0", "2.1"];
  const places = ["1.10", "1.03", "2", "9", LATEST].map((wanted) => placeOf(moments, wanted));
  expect(places).toEqual([2, 2, 3, 4, 4]);
});

test("a clock rounds up, and never shows less than nothing", () => {
  const texts = [-3, 0.2, 59.5, 3909, 190_000].map(timeText);
  expect(texts).toEqual(["0:00", "0:01", "1:00", "1:05:09", "2d 4h"]);
});
