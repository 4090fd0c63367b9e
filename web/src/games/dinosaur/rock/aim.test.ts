import { expect, test } from "vitest";
import { type Aim, aimFrom, notationOf } from "./aim";

const RIGHTWARDS = "strike -1.5,5,0.67 2,0,0 7.5";
const adjusted = (change: Partial<Aim>) => {
  const aim = aimFrom(RIGHTWARDS);
  return aim && notationOf({ ...aim, ...change });
};

test("a ready-made strike is played as it was written", () => {
  expect(adjusted({})).toBe(RIGHTWARDS);
});

test("a harder strike keeps its line", () => {
  expect(adjusted({ move: null, speed: 9 })).toBe("strike -1,5,0.67 1,0,0 9");
});

test("a strike turns about the middle of its boulder", () => {
  expect(adjusted({ move: null, heading: 0 })).toBe("strike -1,5,0.67 0,0,-1 7.5");
});

test("the spot shifts across the line, to the striker's right", () => {
  expect(adjusted({ move: null, across: 0.2, height: 0.1 })).toBe("strike -1,5.1,0.87 1,0,0 7.5");
});

test("other moves are no aim", () => {
  expect(["roll", "explore c", ""].map(aimFrom)).toEqual([null, null, null]);
});
