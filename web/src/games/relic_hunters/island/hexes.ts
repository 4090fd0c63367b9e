/** Where things are on the island. A hex is 100 wide and stands on its point. */
import type { Space } from "../types.gen";

export interface Point {
  x: number;
  y: number;
}

export interface Area extends Point {
  width: number;
  height: number;
}

export const HEX = "M0-56L49-28V28L0 56-49 28V-28Z";

/** Room for the beach around the outermost centres. */
const SHORE = { x: 72, y: 84 };

export const centreOf = ({ row, column }: Space): Point => ({ x: column * 51, y: row * 90 });

export const placedAt = ({ x, y }: Point) => `translate(${x} ${y})`;

/** The area, given by its centre, that holds some points and a margin around them. */
export function spanning(points: readonly Point[], margin: Point): Area {
  const span = (axis: keyof Point) => {
    const places = points.map((point) => point[axis]);
    const [least, most] = [Math.min(...places), Math.max(...places)];
    return [(least + most) / 2, most - least + 2 * margin[axis]] as const;
  };
  const [[x, width], [y, height]] = [span("x"), span("y")];
  return { x, y, width, height };
}

export const areaOf = (spaces: readonly Space[]) => spanning(spaces.map(centreOf), SHORE);

/** Where an arrow key leads. Left and right run on through the rows, so every space is reached. */
export function spaceTowards(
  spaces: readonly Space[],
  from: Space,
  key: string,
): Space | undefined {
  const read = spaces.toSorted((a, b) => a.row - b.row || a.column - b.column);
  const along = { ArrowLeft: -1, ArrowRight: 1 }[key];
  if (along) return read[read.indexOf(from) + along];
  const down = { ArrowUp: -1, ArrowDown: 1 }[key];
  if (!down) return undefined;
  // Leaning left and right by turns keeps a run of presses in a straight line.
  const aim = from.column + (from.row % 2 ? 0.5 : -0.5);
  return read
    .filter(({ row }) => row === from.row + down)
    .sort((a, b) => Math.abs(a.column - aim) - Math.abs(b.column - aim))[0];
}
