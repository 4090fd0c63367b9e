/** The game's symbols, each about 24 across and drawn about its centre. */
import { CREAM, GOLD, Inked, Limb, Line, oval, Patch, RED, Shape, WOOD } from "./pen";
import { terrainOf } from "./terrains";

const DRAWINGS = {
  move: (
    <>
      <Shape d="M-8-10H2v8l7 3q2 1 2 5H-9Z" fill="#5fb35a" />
      <Shape d="M-9 6h20v4H-9Z" fill={CREAM} />
      <Line d="M-1-6h3m-3 3.5h3" width={1.2} />
    </>
  ),
  dig: (
    <g transform="rotate(40)">
      <Limb d="M0-10V2m-3.5-13h7" fill="#d7a468" width={1.8} />
      <Shape d="M-6 1H6v5q-1 5-6 7-5-2-6-7Z" fill="#b4c4d0" />
    </g>
  ),
  coin: (
    <>
      <Shape d={oval(0, 0, 10)} fill={GOLD} />
      <Line d={`${oval(0, 0, 6.2)}M0-3v6`} ink="#b87a12" />
    </>
  ),
  recruit: (
    <>
      <Shape d="M-11-6l11-4 5 16-11 4Z" fill="#b8dcf5" />
      <Shape d="M-3-9h13v19H-3Z" fill="#3d86d1" />
      <Line d="M3.5-3v7M0 .5h7" ink="#fff" width={2} />
    </>
  ),
  remove: (
    <>
      <Shape d="M-8-10H8v20H-8Z" fill={RED} />
      <Line d="M-3.5-4l7 8m0-8l-7 8" ink="#fff" width={2.4} />
    </>
  ),
  rest: (
    <>
      <Shape d="M-1-10A10 10 0 1 0 10 3C1 6-5-2-1-10Z" fill="#a98be0" />
      <Line d="M4-9h5l-5 5.5h5" width={1.5} />
    </>
  ),
  relic: (
    <>
      <Shape d="M-6 6H6l2 5H-8Z" fill="#d9982a" />
      <Shape d="M-8-3l-3-7 6 2 5-4 5 4 6-2-3 7q0 10-8 10T-8-3Z" fill={GOLD} />
      <Patch d="M7.3-3q0 9-7 9.3Q5 3 5-4l4.5-4.5Z" fill="#e3a023" />
      <Patch d="M-6-1.5q3-3.5 4.8 1-3.3 2-4.8-1Zm12 0q-3-3.5-4.8 1 3.3 2 4.8-1Z" fill="#0f7d78" />
      <Patch d="M0-9l2 2.5L0-4l-2-2.5Z" fill={RED} />
      <Line d="M-2.5 3q2.5 2 5 0" width={0.8} />
    </>
  ),
  chest: (
    <>
      <Shape d="M-11 9V-2q0-7 6-7H5q6 0 6 7V9Z" fill={WOOD} />
      <Line d="M-6-8V8M6-8V8" ink={GOLD} width={2} />
      <Shape d="M-11-1h22M-2-3h4v6h-4Z" fill={GOLD} />
    </>
  ),
  "open chest": (
    <>
      <Shape d="M-8-2l-2-9q10-4 20 0L8-2Z" fill="#e3c9a0" />
      <Shape d="M-8-2H8l3 5h-22Z" fill="#4a342a" />
      <Shape d="M-11 3h22l-1 8h-20Z" fill="#c4a27a" />
      <Line d="M-6 3v8M6 3v8" width={1} />
    </>
  ),
  deck: (
    <>
      <Shape d="M-5-11h14v19H-5Z" fill="#7fbfb5" />
      <Shape d="M-9-8H5v19H-9Z" fill="#1f7a74" />
      <Patch d="M-2-3l4 4.5L-2 6l-4-4.5Z" fill={GOLD} />
    </>
  ),
  hand: (
    <>
      <Shape d="M-12-5l11-4 5 16-11 4Z" fill={CREAM} />
      <Shape d="M1-10l11 4-5 16-11-4Z" fill="#fff" />
    </>
  ),
  discard: (
    <>
      <Shape d="M-11-3l15-6 6 13-15 6Z" fill="#d8cdb6" />
      <Shape d="M-8-7L10-4 8 8-10 5Z" fill={CREAM} />
    </>
  ),
  camp: (
    <>
      <Shape d="M-12 9L0-10 12 9Z" fill="#e8833a" />
      <Shape d="M-4 9L0-1l4 10Z" fill="#6b4430" />
    </>
  ),
};

export type SymbolName = keyof typeof DRAWINGS;

interface MarkProps {
  name: SymbolName;
  x?: number;
  y?: number;
  size?: number;
}

/** A symbol inside a larger drawing. */
export const Mark = ({ name, x = 0, y = 0, size = 24 }: MarkProps) => (
  <g transform={`translate(${x} ${y}) scale(${size / 24})`}>
    <Inked width={1.5 * Math.min(1, 32 / size)}>{DRAWINGS[name]}</Inked>
  </g>
);

/** A symbol among words, as tall as they are. Decorative: its neighbour carries the words. */
export const Glyph = ({ name }: { name: SymbolName }) => (
  <svg class="rh-glyph" viewBox="-13 -13 26 26" aria-hidden="true">
    <Mark name={name} />
  </svg>
);

export function TerrainGlyph({ terrain }: { terrain: string }) {
  const { Emblem } = terrainOf(terrain);
  return (
    <svg class="rh-glyph" viewBox="-22 -22 44 44" aria-hidden="true">
      <Inked width={2.4}>
        <Emblem />
      </Inked>
    </svg>
  );
}
