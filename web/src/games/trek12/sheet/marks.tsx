/** What gets drawn on a sheet. */
import { type Point, pathThrough, RADIUS, towards } from "../geometry";

/** The clear middle of a circle, which a rope is tied around. */
export const MIDDLE = 28;

/** The highest limit; a circle with a lower one is dangerous. */
export const USUAL_LIMIT = 12;

export const at = ({ x, y }: Point) => `translate(${x} ${y})`;

const JAGGED = `${pathThrough(
  Array.from({ length: 36 }, (_, corner) => {
    const radius = RADIUS + (corner % 2 ? -1 : 6);
    const angle = (corner * Math.PI) / 18;
    return { x: radius * Math.sin(angle), y: radius * Math.cos(angle) };
  }),
)}Z`;

export const DangerRim = () => <path class="trek-danger" d={JAGGED} />;

export const Frown = () => (
  <g class="trek-frown">
    <circle r="25" />
    <path fill="none" d="M-9-8v3M9-8v3M-11 12q11-12 22 0" />
  </g>
);

/** A frown for running text and the score sheet. */
export const FrownIcon = () => (
  <svg class="trek-frown-icon" viewBox="-28 -28 56 56" aria-hidden="true">
    <Frown />
  </svg>
);

const loop = ({ x, y }: Point) =>
  `M${x - MIDDLE} ${y}a${MIDDLE} ${MIDDLE} 0 0 1 ${2 * MIDDLE} 0a${MIDDLE} ${MIDDLE} 0 0 1 ${-2 * MIDDLE} 0`;

/** The stretch of rope between two numbers. */
export const stretch = (one: Point, other: Point) =>
  pathThrough([towards(one, other, MIDDLE), towards(other, one, MIDDLE)]);

/** A rope, tied around each number and led on to the next. */
export function Rope({ through, class: kind = "" }: { through: readonly Point[]; class?: string }) {
  const stretches = through.slice(1).map((next, index) => stretch(through[index] as Point, next));
  const [line, loops] = [stretches.join(""), through.map(loop).join("")];
  return (
    <g class={`trek-rope ${kind}`}>
      {["edge", "core", "strands"].map((layer) => (
        <g key={layer} class={layer}>
          <path class="loops" d={loops} />
          <path class="line" d={line} />
        </g>
      ))}
    </g>
  );
}

/** Tiles of 14 by 14: stripes, dots, a grid, waves, bars, crosses and chevrons. */
const WEAVES = [
  "M-2 2l4-4M0 14L14 0M12 16l4-4",
  "M3.5 3.5h.8M10.5 10.5h.8",
  "M0 7h14M7 0v14",
  "M0 7q3.5-6 7 0t7 0",
  "M3.5 0v14M10.5 0v14",
  "M0 0l14 14M14 0L0 14",
  "M0 10l7-6 7 6",
];

/** Zones that touch hold different numbers, so the number picks the colour and the pattern. */
export const zoneColour = (number: number, lightness: number) =>
  `oklch(${lightness} 0.095 ${(20 + number * 137.5) % 360})`;

export function ZonePattern({ id, number }: { id: string; number: number }) {
  return (
    <pattern id={id} width="14" height="14" patternUnits="userSpaceOnUse">
      <rect width="14" height="14" fill={zoneColour(number, 0.86)} />
      <path
        d={WEAVES[number % WEAVES.length]}
        fill="none"
        stroke={zoneColour(number, 0.58)}
        stroke-width={number % WEAVES.length === 1 ? 4.5 : 2.2}
        stroke-linecap="round"
      />
    </pattern>
  );
}
