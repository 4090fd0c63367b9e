import { expect, test } from "vitest";
import { scaleFor } from "./scale";

test.each([[[61.2, 97.4]], [[-9, 4]], [[5, 5]], [[0, 0.03]]])("%j fits its axis", (values) => {
  const { ticks, at } = scaleFor(values, 100, 0);
  expect([at(ticks[0]), at(ticks.at(-1))]).toEqual([100, 0]);
  expect(ticks.length).toBeLessThanOrEqual(6);
  expect(values.map(at).every((y) => y >= 0 && y <= 100)).toBe(true);
});
