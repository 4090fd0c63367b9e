/** Where a sheet's circles are drawn. */

export interface Point {
  x: number;
  y: number;
}

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** The distance between the centres of two circles that touch. */
export const PITCH = 100;
export const RADIUS = 45;

export const distance = (one: Point, other: Point) => Math.hypot(one.x - other.x, one.y - other.y);

/** The point `along` from `from`, on the way to `to`. */
export function towards(from: Point, to: Point, along: number): Point {
  const share = along / distance(from, to);
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

export const pathThrough = (points: readonly Point[]) =>
  `M${points.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join("L")}`;

export function boxAround(points: readonly Point[], margin = 0): Box {
  const xs = points.map(({ x }) => x);
  const ys = points.map(({ y }) => y);
  return {
    left: Math.min(...xs) - margin,
    top: Math.min(...ys) - margin,
    right: Math.max(...xs) + margin,
    bottom: Math.max(...ys) + margin,
  };
}

export const viewBoxOf = ({ left, top, right, bottom }: Box) =>
  `${left} ${top} ${right - left} ${bottom - top}`;

/** Further apart than this, in pitches, circles would be too small to tap. */
const WIDEST_SHEET = 26;

/**
 * The centres of the circles, scaled so that the closest two touch. A sheet's own file may use any
 * scale; if it piles its circles up or scatters them too far, they are set out in rows instead.
 */
export function placeCircles(cells: readonly Point[]): Point[] {
  const closest = Math.min(
    ...cells.flatMap((cell, index) => cells.slice(0, index).map((other) => distance(cell, other))),
  );
  const { left, top, right, bottom } = boxAround(cells);
  if (!(Math.max(right - left, bottom - top) / closest <= WIDEST_SHEET))
    return inRows(cells.length);
  const scale = PITCH / closest;
  return cells.map(({ x, y }) => ({ x: (x - left) * scale, y: (y - top) * scale }));
}

function inRows(count: number): Point[] {
  const columns = Math.ceil(Math.sqrt(count));
  const gap = PITCH * 1.3;
  return Array.from({ length: count }, (_, index) => {
    const row = Math.floor(index / columns);
    return { x: ((index % columns) + (row % 2) / 2) * gap, y: row * gap };
  });
}

/** The nearest circle in a direction, preferring those straight ahead. */
export function nextInDirection(
  centres: readonly Point[],
  from: number,
  direction: Point,
): number | undefined {
  const start = centres[from] as Point;
  const cost = (cell: number) => {
    const { x, y } = centres[cell] as Point;
    const ahead = (x - start.x) * direction.x + (y - start.y) * direction.y;
    const aside = Math.abs((x - start.x) * direction.y - (y - start.y) * direction.x);
    return ahead > 1 ? ahead + 2 * aside : Number.POSITIVE_INFINITY;
  };
  return [...centres.keys()]
    .filter((cell) => Number.isFinite(cost(cell)))
    .sort((a, b) => cost(a) - cost(b))[0];
}
