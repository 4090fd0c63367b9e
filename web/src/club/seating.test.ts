import { expect, test } from "vitest";
import { closedUp, seating } from "./seating";

test("everybody gets one seat, at tables that are as even as they can be", () => {
  const people = [..."abcdefg"];
  const tables = seating(people, 2, 5).map((table) => closedUp(table, 2));
  expect(tables.map((table) => table.length)).toEqual([4, 3]);
  expect(tables.flat().sort()).toEqual(people);
});

test("a table keeps the open seats that its game needs", () => {
  expect(closedUp(seating(["a"], 1, 4)[0], 2)).toEqual(["a", "human"]);
});
