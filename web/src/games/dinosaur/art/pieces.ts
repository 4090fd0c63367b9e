/** The game's pieces, each drawn in the square from -50 to 50. */
import { type Drawing, disc, type Placement, placed, tablet } from "./drawing";
import { BONE_COLOUR, SKELETON } from "./skeleton";

export const INK = "#3b2416";
export const STONE = "#bd6a3c";
export const WOOD = "#d9a05b";
export const STEEL = "#8496a5";
export const DIE_GREEN = "#23913f";

export const BONE: Drawing = [
  {
    d:
      "M-20 -7H20C21 -21 41 -21 41 -9C41 -4 38 -1 35 0C38 1 41 4 41 9C41 21 21 21 20 7H-20" +
      "C-21 21 -41 21 -41 9C-41 4 -38 1 -35 0C-38 -1 -41 -4 -41 -9C-41 -21 -21 -21 -20 -7Z",
    fill: BONE_COLOUR,
    line: INK,
  },
  { d: "M-14 2.5H12M26 9Q29 14 34 12", line: "#dfc79a", width: 3 },
];

export const HAMMER: Drawing = [
  placed(
    [
      { d: tablet(-6, -22, 12, 66, 5), fill: WOOD, line: INK },
      { d: tablet(-6, 20, 12, 24, 5), fill: "#c23b22", line: INK },
      { d: tablet(-27, -39, 54, 27, 6), fill: STEEL, line: INK },
      { d: "M-17 -38V-13M17 -38V-13", line: INK, width: 2 },
      { d: "M-10 -32H10", line: "#dbe5ec" },
    ],
    { turn: 35 },
  ),
];

const LONE_CHISEL: Drawing = [
  { d: "M-5 -6H5V20L9 32V44H-9V32L-5 20Z", fill: "#c3d0da", line: INK },
  { d: tablet(-9, -44, 18, 42, 6), fill: "#1f63b5", line: INK },
  { d: "M-3 -36V-14", line: "#8cc4ff" },
];

export const CHISEL: Drawing = [
  placed(HAMMER, { x: 2, scale: 0.86 }),
  placed(LONE_CHISEL, { x: -2, y: 3, turn: -42, scale: 0.95 }),
];

export const GLASS: Drawing = [
  placed(
    [
      { d: tablet(-6, 14, 12, 36, 5), fill: "#8a4a24", line: INK },
      { d: disc(0, -13, 30), fill: "#f2b632", line: INK },
      { d: disc(0, -13, 22), fill: "#d5f1fb", line: INK, width: 2 },
      { d: "M-14 -13A14 14 0 0 1 0 -27", line: "#fff", width: 4 },
    ],
    { turn: -40 },
  ),
];

export const SQUARES = {
  hammer: { picture: HAMMER, colour: "#ffd066" },
  chisel: { picture: CHISEL, colour: "#ffe9d0" },
  glass: { picture: GLASS, colour: "#3f9fb0" },
} as const;

export const BLANK_BOULDER: Drawing = [
  { d: tablet(-44, -44, 88, 88, 14), fill: STONE, line: INK },
  { d: "M-35 -22Q-35 -35 -22 -35H10", line: "#dc9462", width: 4 },
  { d: "M43 8L29 14L25 26M29 14L22 8M-43 20L-31 24L-27 34", line: "#84431f", width: 2.5 },
  { d: disc(24, -24, 3) + disc(-16, 4, 2.5) + disc(6, 32, 2), fill: "#9a5129" },
];

export const BONE_BOULDER: Drawing = [...BLANK_BOULDER, placed(BONE, { turn: -38, scale: 0.92 })];

/** Where the dots of a die's face lie, for 0 to 6 of them, as places in a 3 by 3 grid. */
const DOTS = ["", "4", "08", "048", "0268", "02468", "023568"];

function dots(count: number, spacing: number): Placement[] {
  return [...(DOTS[count] ?? "")].map(Number).map((place) => ({
    x: ((place % 3) - 1) * spacing,
    y: (Math.floor(place / 3) - 1) * spacing,
  }));
}

export function pips(count: number): Drawing {
  return dots(count, 22).map((at) => placed([{ d: disc(0, 0, 9), fill: "#fff" }], at));
}

/** A boulder with a small bone for each of its faces that has one. */
export function boulderWith(bones: number): Drawing {
  const scale = bones > 4 ? 0.36 : 0.47;
  const marks = dots(bones, bones > 4 ? 23 : 19).map((at) =>
    placed(BONE, { ...at, scale, turn: -40 }),
  );
  return [...BLANK_BOULDER.slice(0, 1), ...marks];
}

export function die(count: number): Drawing {
  return [
    { d: tablet(-44, -44, 88, 88, 18), fill: DIE_GREEN, line: "#0f4a1f" },
    { d: "M-8 -37H22Q36 -36 37 -22", line: "#6fd088", width: 3 },
    ...pips(count),
  ];
}

function tim(expression: Drawing): Drawing {
  return [
    { d: "M-30 48Q-30 28 0 28Q30 28 30 48Z", fill: "#d8b56c", line: INK },
    { d: "M-15 29H15L0 46Z", fill: "#d6392b", line: INK, width: 2.5 },
    { d: disc(-26, 8, 6) + disc(26, 8, 6), fill: "#f0b98c", line: INK },
    { d: disc(0, 6, 26), fill: "#f7c9a0", line: INK },
    { d: disc(-16, 15, 4.5) + disc(16, 15, 4.5), fill: "#f09a80" },
    ...expression,
    { d: "M-28 -10C-28 -48 28 -48 28 -10Z", fill: "#f6e7bd", line: INK },
    { d: "M-27 -19H27L28 -10H-28Z", fill: "#8a4a24" },
    { d: tablet(-39, -13, 78, 9, 4.5), fill: "#f6e7bd", line: INK },
  ];
}

export const TIM = tim([
  { d: disc(-9, 6, 3) + disc(9, 6, 3), fill: INK },
  { d: "M-8 17Q0 25 8 17", line: INK, width: 2.5 },
]);

export const TIM_HURT = tim([
  { d: "M-14 2L-6 6L-14 10M14 2L6 6L14 10", line: INK, width: 2.5 },
  { d: disc(0, 20, 5), fill: "#8c2a22", line: INK, width: 2 },
]);

export const STAR: Drawing = [
  {
    d: "M0 -44L13 -15L44 -13L20 8L27 39L0 22L-27 39L-20 8L-44 -13L-13 -15Z",
    fill: "#ffc940",
    line: INK,
    width: 6,
  },
];

export const DINOSAUR: Drawing = [placed(SKELETON, { y: 46, scale: 0.245 })];

/** A hand whose finger points at the origin. */
export const POINTER: Drawing = [
  {
    d:
      "M-5 26V4C-5 -3 5 -3 5 4V16C5 11 14 11 14 17C14 13 23 13 23 20C23 16 31 17 31 23V33" +
      "C31 43 25 49 14 49C4 49 0 45 -14 31C-18 26 -12 20 -5 26Z",
    fill: "#fff",
    line: INK,
  },
];

export const HAND: Drawing = [
  {
    d:
      "M-20 8V-26C-20 -34 -10 -34 -10 -26V-36C-10 -44 1 -44 1 -36V-32C1 -40 12 -40 12 -32V-22" +
      "C12 -30 23 -30 23 -22V14C23 32 14 42 -2 42C-18 42 -24 30 -37 6C-41 -3 -32 -8 -27 -1Z",
    fill: "#f7c9a0",
    line: INK,
  },
  { d: "M-10 -26V-4M1 -32V-5M12 -22V-3", line: INK, width: 2.5 },
];
