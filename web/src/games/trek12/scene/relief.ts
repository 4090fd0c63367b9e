/** Raises a mountain around any set of circles. */
import { boxAround, type Point, pathThrough } from "../geometry";

/** A repeatable stream of numbers from 0 to 1, so that a sheet always gets the same landscape. */
export function whims(name: string): () => number {
  let state = [...name].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 2147483646, 7);
  state += 1;
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

/** How far a flank falls for each step sideways. */
const SLOPE = 1.05;
/** From a circle's centre up to its peak, and to the flank of a peak that it shares. */
const HEADROOM = 128;
const CLEARANCE = 84;
const SUMMIT_HEADROOM = 150;

/** The fewest apexes, highest first, whose flanks hold every circle. */
export function apexesOver(centres: readonly Point[]): Point[] {
  const apexes: Point[] = [];
  for (const { x, y } of [...centres].sort((one, other) => one.y - other.y)) {
    if (apexes.some((apex) => apex.y + SLOPE * Math.abs(x - apex.x) <= y - CLEARANCE)) continue;
    apexes.push({ x, y: y - (apexes.length ? HEADROOM : SUMMIT_HEADROOM) });
  }
  return apexes;
}

/** Path data for the parts of one peak. */
export interface Peak {
  body: string;
  shade: string;
  snow: string;
  gullies: string;
}

/** A ragged line down from an apex. Its bumps only go outwards, so they uncover no circle. */
function flank(apex: Point, side: number, floor: number, whim: () => number): Point[] {
  const points: Point[] = [];
  for (let drop = 46, step = 0; apex.y + drop < floor + 200; drop += 34 + whim() * 46, step++) {
    const bump = step % 2 ? 14 + whim() * 26 : whim() * 4;
    points.push({ x: apex.x + side * (drop / SLOPE + bump), y: apex.y + drop });
  }
  return points;
}

export function carvePeak(apex: Point, floor: number, snowDepth: number, whim: () => number): Peak {
  const west = flank(apex, -1, floor, whim);
  const east = flank(apex, 1, floor, whim);
  const spine = east.map(({ y }, step) => ({
    x: apex.x + (y - apex.y) * 0.2 + (step % 2 ? 1 : -1) * (12 + whim() * 20),
    y,
  }));
  const teeth = Math.ceil(snowDepth / 17) + 4;
  const reach = snowDepth / SLOPE + 70;
  const snowLine = Array.from({ length: teeth + 1 }, (_, tooth) => ({
    x: apex.x + reach * ((2 * tooth) / teeth - 1) + (whim() - 0.5) * 14,
    y: apex.y + snowDepth + (tooth % 2 ? 1 : -1) * (5 + whim() * (12 + snowDepth / 9)),
  }));
  const gully = (side: number) => (start: Point) => {
    const fall = 60 + whim() * 80;
    const foot = { x: start.x - side * fall * 0.25, y: start.y + fall };
    return `${pathThrough([start, { x: start.x - side * 30, y: start.y + fall * 0.3 }, foot])}Z`;
  };
  const shoulders = (points: Point[]) => points.filter((_, step) => step % 2);
  const above = [1, -1].map((side) => ({ x: apex.x + side * reach, y: apex.y - 10 }));
  return {
    body: `${pathThrough([...west.toReversed(), apex, ...east])}Z`,
    shade: `${pathThrough([...spine.toReversed(), apex, ...east])}Z`,
    snow: `${pathThrough([...snowLine, ...above])}Z`,
    gullies: [...shoulders(west).map(gully(-1)), ...shoulders(east).map(gully(1))].join(""),
  };
}

/** How far the landscape runs on past the circles, so that it fills a frame of any shape. */
export const beyond = (centres: readonly Point[]) => {
  const { left, top, right, bottom } = boxAround(centres);
  return 900 + 1.5 * Math.max(right - left, bottom - top);
};

interface Band {
  from: number;
  to: number;
  level: number;
  floor: number;
}

/** A distant range: a saw of peaks around `level`. */
export function range(
  { from, to, level, floor }: Band,
  height: number,
  whim: () => number,
): string {
  const points: Point[] = [{ x: from, y: floor }];
  for (let x = from, step = 0; x < to; x += 45 + whim() * 60, step++) {
    const swell = [1, 0.45, 0.62, 0][step % 4] as number;
    points.push({ x, y: level - height * swell * (0.55 + whim() * 0.45) });
  }
  return `${pathThrough([...points, { x: to, y: floor }])}Z`;
}

/** The height of rolling ground at `x`, so that things can stand on it. */
export const groundAt = (level: number, phase: number) => (x: number) =>
  level + 15 * Math.sin(x / 150 + phase) + 7 * Math.sin(x / 67 + 2 * phase);

export function ground({ from, to, floor }: Omit<Band, "level">, at: (x: number) => number) {
  const points: Point[] = [{ x: from, y: floor }];
  for (let x = from; x < to; x += 20) points.push({ x, y: at(x) });
  return `${pathThrough([...points, { x: to, y: floor }])}Z`;
}
