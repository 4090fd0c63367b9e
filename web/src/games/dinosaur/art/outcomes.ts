/** A picture for every way a turn can go, for players who cannot read yet. */
import { type Drawing, disc, placed } from "./drawing";
import { BLANK_BOULDER, BONE_BOULDER, DINOSAUR, HAMMER, INK, STAR, TIM_HURT } from "./pieces";

const DUST = "#e2c79b";

const CROSS: Drawing = [
  { d: disc(0, 0, 40), fill: "#ad2632", line: "#fff", width: 8 },
  { d: "M-16 -16L16 16M16 -16L-16 16", line: "#fff", width: 12 },
];

export const FOUND: Drawing = [
  placed(BONE_BOULDER, { scale: 0.74, turn: -8, y: 4 }),
  placed(STAR, { x: 34, y: -32, scale: 0.32, turn: 14 }),
  placed(STAR, { x: -38, y: -30, scale: 0.22, turn: -18 }),
  placed(STAR, { x: 38, y: 34, scale: 0.2 }),
];

export const NO_BONE: Drawing = [
  placed(BLANK_BOULDER, { scale: 0.76, turn: 6 }),
  { d: disc(-12, -8, 3.5) + disc(12, -6, 3.5), fill: INK },
  { d: "M-13 16Q0 4 11 18", line: INK, width: 3.5 },
  placed(CROSS, { x: 33, y: 32, scale: 0.36 }),
];

export const LANDSLIDE: Drawing = [
  { d: disc(-30, 36, 13) + disc(-8, 38, 11) + disc(14, 37, 12) + disc(36, 38, 10), fill: DUST },
  { d: "M-46 -36L-38 -28M-30 -48L-25 -41M8 -40L15 -28M24 -34L28 -22", line: "#9a5129" },
  placed(BLANK_BOULDER, { x: -16, y: -18, scale: 0.38, turn: 28 }),
  placed(BLANK_BOULDER, { x: 25, y: 10, scale: 0.42, turn: -24 }),
  placed(BLANK_BOULDER, { x: -20, y: 24, scale: 0.42, turn: 10 }),
];

export const TIM_HIT: Drawing = [
  placed(TIM_HURT, { x: -8, y: 10, scale: 0.8, turn: -12 }),
  placed(BLANK_BOULDER, { x: 28, y: -27, scale: 0.38, turn: 26 }),
  placed(STAR, { x: -38, y: -30, scale: 0.22, turn: -10 }),
  placed(STAR, { x: -8, y: -39, scale: 0.2, turn: 20 }),
  placed(STAR, { x: 38, y: 14, scale: 0.2 }),
];

export const TOPPLED: Drawing = [
  { d: disc(-26, 38, 11) + disc(-4, 40, 9) + disc(18, 39, 10) + disc(38, 39, 9), fill: DUST },
  placed(DINOSAUR, { turn: 62, y: 2, scale: 0.92 }),
  { d: "M-14 -38Q8 -48 30 -36M-4 -28Q10 -34 22 -27", line: "#ad2632", width: 4 },
];

export const NOTHING_FELL: Drawing = [
  placed(BLANK_BOULDER, { x: 24, y: -12, scale: 0.44 }),
  placed(BLANK_BOULDER, { x: 24, y: 27, scale: 0.44 }),
  placed(HAMMER, { x: -22, y: -4, scale: 0.62, turn: -30 }),
  placed(CROSS, { x: -24, y: 32, scale: 0.34 }),
];

export const LEANING: Drawing = [
  placed(DINOSAUR, { turn: 18, x: -8, scale: 0.9 }),
  { d: "M28 4L48 44H8Z", fill: "#ffc940", line: INK },
  { d: "M28 19V30M28 37V37.5", line: INK, width: 4.5 },
];

export const ONCE_MORE: Drawing = [
  placed(HAMMER, { scale: 0.62, y: 2 }),
  { d: "M40 8A41 41 0 1 1 28 -30M31 -46L30 -28L12 -28", line: "#23913f", width: 7 },
];
