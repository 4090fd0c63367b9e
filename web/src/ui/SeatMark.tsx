import { sayIn } from "../language";

/** One outline for each colour, on a 24 by 24 grid, so that seats differ in greyscale too. */
const MARKS = [
  [sayIn("seat mark", "red circle"), "M12 2a10 10 0 1 0 0 20 10 10 0 0 0 0-20Z"],
  [sayIn("seat mark", "blue square"), "M3 3h18v18H3Z"],
  [sayIn("seat mark", "green triangle"), "M12 2l11 19H1Z"],
  [sayIn("seat mark", "purple diamond"), "M12 1l11 11-11 11L1 12Z"],
  [
    sayIn("seat mark", "gold star"),
    "M12 1l3.6 6.8 7.4 1.4-5.2 5.5 1 7.6-6.8-3.3-6.8 3.3 1-7.6L1 9.2l7.4-1.4Z",
  ],
  [sayIn("seat mark", "teal hexagon"), "M6.5 2.5h11L23 12l-5.5 9.5h-11L1 12Z"],
  [sayIn("seat mark", "pink heart"), "M12 22C-7 9 6-3 12 6c6-9 19 3 0 16Z"],
  [sayIn("seat mark", "slate cross"), "M8 2h8v6h6v8h-6v6H8v-6H2V8h6Z"],
  [sayIn("seat mark", "olive leaf"), "M3 21C0 8 9 2 22 2c0 13-6 22-19 19Z"],
  [sayIn("seat mark", "indigo moon"), "M13 2a10 10 0 1 0 9 12C14 17 9 9 13 2Z"],
  [sayIn("seat mark", "brown shield"), "M3 2h18v9c0 6-5 10-9 12-4-2-9-6-9-12Z"],
  [sayIn("seat mark", "wine hourglass"), "M3 2h18l-5.5 10L21 22H3l5.5-10Z"],
] as const;

export const SEAT_COLOURS = MARKS.length;

const markOf = (colour: number) => MARKS[colour % SEAT_COLOURS] ?? MARKS[0];

/** A seat's mark in words: "red circle". */
export const markName = (colour: number): string => markOf(colour)[0];

/** A seat's outline as path data on a 24 by 24 grid, for a board's own pieces. */
export const markPath = (colour: number): string => markOf(colour)[1];

interface SeatMarkProps {
  colour: number;
  size?: number;
  /** Inside an SVG: where its centre is. */
  x?: number;
  y?: number;
}

/** A seat's shape and colour, in HTML or inside an SVG. Decorative: put the name beside it. */
export function SeatMark({ colour, size = 20, x, y }: SeatMarkProps) {
  return (
    <svg
      class="seat-mark"
      x={x === undefined ? undefined : x - size / 2}
      y={y === undefined ? undefined : y - size / 2}
      width={size}
      height={size}
      viewBox="-1 -1 26 26"
      aria-hidden="true"
    >
      <path
        d={markPath(colour)}
        style={{ fill: `var(--seat-${colour % SEAT_COLOURS})` }}
        stroke="#fffdf7"
        stroke-width="1.5"
        stroke-linejoin="round"
      />
    </svg>
  );
}
