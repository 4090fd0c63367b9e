import { expect, test } from "vitest";
import { ranking } from "./ranking";

function places(scores, winners, resigned = [], tieBreaks = []) {
  const players = scores.map((_, seat) => ({ resigned: resigned.includes(seat) }));
  return ranking({ players, scores, winners }, tieBreaks).map(({ seat, place }) =>
    [seat, place].join("@"),
  );
}

test("equal scores share a place", () => {
  expect(places([5, 9, 5, -2], [1])).toEqual(["1@1", "0@2", "2@2", "3@4"]);
});

test("a winner by tie-break stands alone", () => {
  expect(places([7, 7], [1])).toEqual(["1@1", "0@2"]);
});

test("a tie-break decides every place, but never outweighs the score", () => {
  expect(places([9, 4, 4, 4], [0], [], [1, 50, 60, 50])).toEqual(["0@1", "2@2", "1@3", "3@3"]);
});

test("whoever resigned comes last, whatever they had scored", () => {
  expect(places([50, 3, 8], [2], [0])).toEqual(["2@1", "1@2", "0@3"]);
});
