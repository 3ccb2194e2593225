import { expect, test } from "vitest";
import { roomsOf, roomWith } from "./rooms";

const olympics = roomsOf({ hasSolitaire: true });
const squadrons = roomsOf({ hasSolitaire: false });

test.each([
  ["contact", "source", "uploaded", "uploaded-contact"],
  ["uploaded-contact", "mode", "solitaire", "uploaded-solitaire"],
  ["daily", "mode", "contact", "contact"],
  ["contact", "source", "daily", "daily"],
  ["daily", "list", "ratings", "ratings"],
  ["bot-ratings", "list", "scores", "solitaire"],
  ["ratings", "ladder", "bots", "bot-ratings"],
])("from %s, setting %s to %s leads to %s", (from, filter, setting, to) => {
  const room = Object.fromEntries(olympics)[from];
  expect(room && roomWith(olympics, room, filter, setting)).toBe(to);
});

test("a game with no solitaire opens on its ratings, and has no daily tries", () => {
  expect(squadrons.map(([id]) => id)).toEqual([
    "ratings",
    "contact",
    "uploaded-contact",
    "bot-ratings",
  ]);
});
