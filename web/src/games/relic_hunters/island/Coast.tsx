import { CREAM, Inked, Line, RED, Shape, WOOD } from "../art/pen";
import type { Space } from "../types.gen";
import { areaOf, centreOf } from "./hexes";

/** From the open sea inwards: how far each band reaches from a hex's centre, and its colour. */
const BANDS = [
  [112, "#ffffff14"],
  [94, "#8fe3e044"],
  [79, "#f2fffdcc"],
  [75, "#e3c483"],
  [70, "#f6e2ab"],
] as const;

/** Ripples, as fractions of the island's size from its centre. */
const RIPPLES = [
  [-0.66, -0.36],
  [-0.8, -0.05],
  [-0.62, 0.16],
  [-0.76, 0.4],
  [0.62, -0.24],
  [0.8, -0.42],
  [0.74, 0.06],
  [0.6, 0.3],
  [0.84, 0.44],
] as const;

/** The beach and the sea, which follow the shape of any map. */
export function Coast({ spaces }: { spaces: readonly Space[] }) {
  const { x, y, width, height } = areaOf(spaces);
  const centres = spaces.map(centreOf).map((centre) => `M${centre.x} ${centre.y}v2`);
  // The boat lies off the eastern end of the south shore.
  const [cape = { x, y }] = spaces.map(centreOf).sort((a, b) => b.y - a.y || b.x - a.x);
  const ripples = RIPPLES.map(
    ([across, down]) =>
      `M${x + across * width - 24} ${y + down * height}q8 9 16 0q8 9 16 0q8 9 16 0`,
  );
  return (
    <g stroke-linecap="round">
      <Line d={ripples.join("")} ink="#ffffff55" width={3} />
      {BANDS.map(([reach, colour]) => (
        <Line key={reach} d={centres.join("")} ink={colour} width={2 * reach} />
      ))}
      <g class="rh-boat" transform={`translate(${cape.x + 140} ${cape.y + 34})`}>
        <Inked>
          <Shape d="M0-4v-56q30 24 30 50Z" fill={CREAM} />
          <Shape d="M-5-8v-42q-18 18-22 42Z" fill={RED} />
          <Shape d="M-34-2h70q-6 18-20 18h-34q-12-2-16-18Z" fill={WOOD} />
        </Inked>
        <Line
          d="M-44 16q7 7 14 0q7 7 15 0q7 7 15 0q7 7 15 0q7 7 15 0q7 7 14 0"
          ink="#ffffffbb"
          width={3}
        />
      </g>
    </g>
  );
}
