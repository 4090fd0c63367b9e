import { expect, test } from "vitest";
import { change, outcome } from "./wording";

test("a change has a sign, unless it rounds to nothing", () => {
  const points = [2.54, -2.54, -0.01, 0.01].map((value) => change(value, "points"));
  expect(points).toEqual(["+2.5", "−2.5", "0.0", "0.0"]);
  expect(change(-0.084, "chance")).toBe("−8%");
});

test("the outcome says 'you' only to a device with one seat", () => {
  const players = [{ name: "Ann" }, { name: "Ben" }];
  expect(outcome({ players, winners: [0] }, [0])).toBe("You won");
  expect(outcome({ players, winners: [0] }, [0, 1])).toBe("Ann won");
  expect(outcome({ players, winners: [0, 1] }, [1])).toBe("You share the win with Ann");
});

test("a game won alone is told as a win", () => {
  const players = [{ name: "Ann" }];
  expect(outcome({ players, winners: [0] }, [0])).toBe("You won");
  expect(outcome({ players, winners: [0] }, [])).toBe("Ann won");
  expect(outcome({ players, winners: [] }, [0])).toBe("Not this time");
});
