import { expect, test } from "vitest";
import { type Studies, suggest } from "./suggestion";

const idea = (id: string, ...grades: number[]) => ({
  ...{ id, game: "olympics", title: id, about: "" },
  puzzles: grades.map((grade, index) => ({ id: `${id}-${index + 1}`, title: "", goal: "", grade })),
});
const NEW: Studies = {
  lessons: ["moving", "footing"].map((id) => ({ id, title: id })),
  ideas: [idea("slip", 1, 3), idea("snow", 2)],
  ...{ passed: [], missed: null, tried_today: false },
};
const COURSE = ["moving", "footing"];

test.each<[Partial<Studies>, boolean, string]>([
  [{}, false, "#/lesson/moving"],
  [{}, true, "#/daily"],
  [{ tried_today: true }, true, "#/lesson/moving"],
  [{ passed: ["moving"] }, true, "#/lesson/footing"],
  [{ missed: "slip", passed: ["slip-1"] }, false, "#/puzzle/slip-2"],
  [{ missed: "snow", passed: ["snow-1"] }, false, "#/lesson/moving"],
  [{ passed: COURSE }, false, "#/daily"],
  [{ passed: [...COURSE, "slip-1"], tried_today: true }, true, "#/puzzle/snow-1"],
  [{ passed: [...COURSE, "slip-1", "slip-2", "snow-1"], tried_today: true }, true, "#/daily"],
])("with %j, and games played: %s, it suggests %s", (progress, hasPlayed, link) => {
  expect(suggest({ ...NEW, ...progress }, hasPlayed).link).toBe(link);
});
