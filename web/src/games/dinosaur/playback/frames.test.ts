import { expect, test } from "vitest";
import { keysOf, poseAt } from "./frames";

function motion(...keys: number[][]) {
  const bytes = new Uint8Array(Int16Array.from(keys.flat()).buffer);
  return keysOf({ body: 0, keys: btoa(String.fromCharCode(...bytes)) });
}

const DROP = motion([0, 0, 4000, -500, 0, 0, 0, 1000], [500, 2000, 0, -500, 0, 0, 0, 1000]);

test("a body moves evenly between its keys", () => {
  expect(poseAt(DROP, 0.25)).toEqual([1, 2, -0.5, 0, 0, 0, 1]);
});

test("a body holds its last key", () => {
  expect(poseAt(DROP, 9)).toEqual([2, 0, -0.5, 0, 0, 0, 1]);
});

test("a quaternion that changes sign does not spin the body", () => {
  const keys = motion([0, 0, 0, 0, 0, 0, 0, 1000], [500, 0, 0, 0, 0, 0, 0, -1000]);
  expect(poseAt(keys, 0.25)?.[6]).toBe(1);
});
