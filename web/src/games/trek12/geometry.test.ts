import { describe, expect, test } from "vitest";
import { distance, nextInDirection, PITCH, type Point, placeCircles, RADIUS } from "./geometry";
import { frameAround } from "./scene/frame";
import { apexesOver, carvePeak, whims } from "./scene/relief";

const line = (step: Point) =>
  Array.from({ length: 25 }, (_, index) => ({ x: index * step.x, y: index * step.y }));

const whim = whims("sheets");
const scatter = () => Array.from({ length: 19 }, () => ({ x: whim() * 9, y: whim() * 9 }));

const SHEETS: Record<string, Point[]> = {
  "two circles": line({ x: 1, y: 0 }).slice(0, 2),
  "a row": line({ x: 1, y: 0 }),
  "a column": line({ x: 0, y: 1 }),
  "a large scale": line({ x: -3, y: 2 }),
  "all in one place": line({ x: 0, y: 0 }),
  "one far away": [...line({ x: 1, y: 0 }).slice(0, 3), { x: 100, y: -100 }],
  ...Object.fromEntries([1, 2, 3, 4].map((count) => [`scatter ${count}`, scatter()])),
};

/** The even-odd rule, for a path of straight lines. */
function holds(path: string, { x, y }: Point): boolean {
  const corners = path.slice(1, -1).split("L");
  const crossings = corners.filter((corner, index) => {
    const [x1, y1] = corner.split(" ").map(Number);
    const [x2, y2] = corners
      .at(index - 1)
      .split(" ")
      .map(Number);
    return y1 > y !== y2 > y && x < x1 + ((y - y1) * (x2 - x1)) / (y2 - y1);
  });
  return crossings.length % 2 === 1;
}

describe.each(Object.entries(SHEETS))("a sheet of %s", (_, cells) => {
  const centres = placeCircles(cells);

  test("has no circle on another", () => {
    for (const [index, centre] of centres.entries()) {
      for (const other of centres.slice(index + 1)) {
        expect(distance(centre, other)).toBeGreaterThan(PITCH - 0.01);
      }
    }
  });

  test("has mountain behind each circle", () => {
    const floor = Math.max(...centres.map(({ y }) => y));
    const peaks = apexesOver(centres).map((apex) => carvePeak(apex, floor, 80, whim));
    for (const { x, y } of centres) {
      for (const angle of [0, 1, 2, 3, 4, 5, 6, 7].map((eighth) => (eighth * Math.PI) / 4)) {
        const rim = { x: x + RADIUS * Math.cos(angle), y: y + RADIUS * Math.sin(angle) };
        expect(peaks.some(({ body }) => holds(body, rim))).toBe(true);
      }
    }
  });

  test.each([
    [372, 230],
    [372, 420],
    [970, 690],
  ])("is wholly in sight at %i by %i", (width, height) => {
    const { left, top, right, bottom } = frameAround(centres, width, height);
    expect((right - left) / (bottom - top)).toBeCloseTo(width / height);
    for (const { x, y } of centres) {
      expect(Math.min(x - left, right - x, y - top, bottom - y)).toBeGreaterThan(RADIUS);
    }
  });
});

test("an arrow key leads to the circle straight ahead, and nowhere at the edge", () => {
  const centres = [
    { x: 0, y: 0 },
    { x: 50, y: 87 },
    { x: 120, y: 0 },
  ];
  expect(nextInDirection(centres, 0, { x: 1, y: 0 })).toBe(2);
  expect(nextInDirection(centres, 0, { x: 0, y: 1 })).toBe(1);
  expect(nextInDirection(centres, 0, { x: -1, y: 0 })).toBeUndefined();
});
