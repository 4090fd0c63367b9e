import { expect, test } from "vitest";
import { stepsOfRolls } from "./rolls";

const moves = (text) =>
  text.split(" ").map((word) => ({ seat: Number(word[0]), move: word[1] ? "resign" : "sum@1" }));

test("a roll is over when all who still play have written it", () => {
  expect(stepsOfRolls(moves("0 0 0"))).toEqual([0, 1, 2, 3]);
  expect(stepsOfRolls(moves("0 2 1 1 0 2r 0 1"))).toEqual([0, 3, 6, 8]);
});
