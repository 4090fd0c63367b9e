/** Surfaces painted on canvases when the scene opens, so that no image has to be fetched. */
import { CanvasTexture, MathUtils, SRGBColorSpace } from "three";
import { type Drawing, disc, paint, placed } from "../art/drawing";
import { BONE, DIE_GREEN, INK, pips, STONE } from "../art/pieces";

/** Repeatable scatter, so that every viewer sees the same valley. */
export function scatter(seed: number): (low: number, high: number) => number {
  let state = seed;
  return (low, high) => {
    state += 1;
    return MathUtils.lerp(low, high, MathUtils.seededRandom(state * 7919));
  };
}

export function painted(
  width: number,
  height: number,
  draw: (pen: CanvasRenderingContext2D) => void,
): CanvasTexture {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  // Painted once and uploaded once: a canvas in main memory is the quicker kind for that.
  const pen = canvas.getContext("2d", { willReadFrequently: true });
  if (pen) draw(pen);
  const texture = new CanvasTexture(canvas);
  texture.colorSpace = SRGBColorSpace;
  return texture;
}

const CELL = 192;

/** Drawings side by side, each filling its cell from -50 to 50. */
function strip(
  cells: readonly Drawing[],
  finish?: (pen: CanvasRenderingContext2D) => void,
): CanvasTexture {
  const scale = CELL / 100;
  return painted(CELL * cells.length, CELL, (pen) => {
    paint(
      pen,
      cells.map((cell, at) => placed(cell, { x: CELL * (at + 0.5), y: CELL / 2, scale })),
    );
    finish?.(pen);
  });
}

const WHOLE_CELL = "M-50 -50h100v100h-100Z";

function stoneFace(seed: number): Drawing {
  const between = scatter(seed);
  const band = (y: number) => `M-44 ${y}Q-20 ${y + between(-7, 7)} 0 ${y}T44 ${y + between(-4, 4)}`;
  const specks = (count: number) =>
    Array.from({ length: count }, () =>
      disc(between(-41, 41), between(-41, 41), between(0.6, 2.2)),
    ).join("");
  const y = between(-28, 22);
  return [
    { d: WHOLE_CELL, fill: STONE },
    { d: band(between(-32, -16)) + band(between(12, 32)), line: "#c87848", width: 10 },
    { d: band(between(-8, 6)), line: "#b26135", width: 5 },
    { d: specks(14), fill: "#9c532b" },
    { d: specks(10), fill: "#dc9866" },
    { d: `M47 ${y}l-11 4l-5 10m5 -10l-8 -5M-47 ${-y}l10 3l4 8`, line: "#84431f", width: 1.5 },
    { d: "M-44 -44h88v88h-88Z", line: "#d58c58", width: 2.5 },
    { d: "M-48 -48h96v96h-96Z", line: "#6f3719", width: 4.5 },
  ];
}

export const STONE_VARIANTS = 3;

/** The strip's last cell holds the boulders' letters, this many to a row. */
export const LETTERS_ACROSS = 5;
export const BOULDER_CELLS = STONE_VARIANTS * 2 + 1;

/** Blank faces, as many with a bone, and the letters. */
export function boulderFaces(letters: readonly string[]): CanvasTexture {
  const blank = Array.from({ length: STONE_VARIANTS }, (_, variant) => stoneFace(variant * 100));
  const hollow = BONE.slice(0, 1).map((outline) => ({ ...outline, line: "#8a4722", width: 11 }));
  const bones = blank.map((face, variant) => [
    ...face,
    placed([...hollow, ...BONE], { turn: [-40, -33, -52][variant], scale: 0.92 }),
  ]);
  return strip([...blank, ...bones, [{ d: WHOLE_CELL, fill: STONE }]], (pen) => {
    const size = CELL / LETTERS_ACROSS;
    Object.assign(pen, {
      font: `bold ${size * 0.85}px sans-serif`,
      fillStyle: "#6f3719",
      textAlign: "center",
    });
    letters.forEach((letter, at) => {
      const [column, row] = [at % LETTERS_ACROSS, Math.floor(at / LETTERS_ACROSS)];
      pen.fillText(letter, CELL * (BOULDER_CELLS - 1) + size * (column + 0.5), size * (row + 0.8));
    });
  });
}

export function dieFaces(numbers: readonly number[]): CanvasTexture {
  return strip(numbers.map((count) => [{ d: WHOLE_CELL, fill: DIE_GREEN }, ...pips(count)]));
}

export function squareFace(picture: Drawing, colour: string): CanvasTexture {
  const texture = strip([
    [
      { d: WHOLE_CELL, fill: colour },
      { d: disc(0, 0, 49), line: INK, width: 3 },
      placed(picture, { scale: 0.82 }),
    ],
  ]);
  texture.anisotropy = 4;
  return texture;
}
