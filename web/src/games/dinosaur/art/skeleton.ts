/**
 * The fossil from the side, in hundredths of a boulder's edge, with its foot at the origin and y
 * downwards. The slab follows the boxes that the physics collides with.
 */
import { type Drawing, disc, tablet } from "./drawing";

export const SLAB_COLOUR = "#27605a";
export const BONE_COLOUR = "#fff3d6";

export const FOOT = tablet(-140, -30, 280, 30, 8);

export const SLAB =
  "M-54 -26C-42 -55 -46 -85 -56 -108C-75 -114 -95 -112 -112 -115C-140 -120 -156 -146 -151 -178" +
  "C-134 -160 -106 -160 -91 -182C-80 -222 -36 -236 8 -234C24 -248 26 -276 19 -304" +
  "C6 -342 22 -374 62 -373C112 -370 150 -366 148 -330C147 -304 130 -294 92 -293" +
  "C83 -274 84 -256 88 -236C98 -200 94 -146 72 -120C64 -112 56 -108 50 -104" +
  "C43 -78 46 -52 62 -26Z";

const SKULL =
  "M27 -322C19 -348 34 -366 62 -365C78 -365 86 -360 104 -359C132 -358 142 -350 141 -332" +
  "L135 -322L130 -331L124 -319L118 -330L112 -318L106 -329L100 -318L94 -328L88 -319L82 -328" +
  "C66 -330 54 -322 46 -314C38 -310 30 -314 27 -322Z";
const EYE = "M53 -346C53 -357 72 -359 74 -347C74 -337 55 -334 53 -346Z";
const CHEEK = "M84 -341C84 -353 98 -352 108 -345C104 -338 92 -338 84 -341Z";
const NOSTRIL = "M122 -347C124 -352 133 -349 133 -343C129 -340 123 -342 122 -347Z";
const JAW =
  "M47 -309C58 -318 70 -318 84 -312L91 -309L96 -315L101 -308L107 -314L112 -308L118 -314L123 -309" +
  "L131 -314C132 -303 118 -300 96 -300C76 -298 56 -296 47 -309Z";
const HIP =
  "M-66 -176C-58 -200 -24 -206 -12 -190C-10 -172 -22 -160 -38 -156C-52 -156 -62 -164 -66 -176Z";

/** Flat bones, each with the openings in it. */
export const PLATES: readonly { outline: string; holes: readonly string[] }[] = [
  { outline: SKULL, holes: [EYE, CHEEK, NOSTRIL] },
  { outline: JAW, holes: [] },
  { outline: HIP, holes: [] },
];

/** Long bones: a centre line and a thickness. */
export const RODS: readonly (readonly [d: string, width: number])[] = [
  ["M-2 -208C8 -190 12 -174 8 -158", 8],
  ["M13 -213C27 -190 31 -162 25 -138", 8],
  ["M28 -220C46 -196 51 -162 44 -132", 8],
  ["M41 -230C63 -204 69 -170 62 -142", 8],
  ["M56 -238Q70 -228 76 -206", 7],
  ["M76 -206L86 -196", 5],
  ["M76 -206L78 -190", 5],
  ["M-34 -172Q-14 -146 4 -112", 17],
  ["M4 -112Q-14 -90 -24 -66", 13],
  ["M-24 -66L-14 -38", 11],
  ["M-14 -38L8 -35", 8],
  ["M-14 -38L-34 -35", 7],
  ["M30 -112Q22 -88 18 -66", 11],
  ["M18 -66L26 -38", 10],
  ["M26 -38L47 -34", 8],
  ["M-50 -160Q-56 -140 -68 -126", 8],
];

/** Vertebrae from the neck to the tip of the tail, then the leg joints. */
export const KNOBS: readonly (readonly [x: number, y: number, radius: number])[] = [
  [43, -297, 11],
  [49, -278, 12],
  [51, -258, 12],
  [46, -239, 12],
  [32, -224, 11],
  [14, -216, 11],
  [-4, -212, 11],
  [-22, -208, 10],
  [-70, -166, 12],
  [-82, -150, 11],
  [-97, -139, 10],
  [-113, -137, 9],
  [-127, -141, 7.5],
  [-137, -150, 6],
  [-144, -160, 4.5],
  [4, -112, 12],
  [-24, -66, 9],
  [18, -66, 8],
];

export const SKELETON: Drawing = [
  { d: FOOT, fill: SLAB_COLOUR },
  { d: SLAB, fill: SLAB_COLOUR },
  ...RODS.map(([d, width]) => ({ d, line: BONE_COLOUR, width })),
  { d: KNOBS.map(([x, y, r]) => disc(x, y, r)).join(""), fill: BONE_COLOUR },
  ...PLATES.flatMap(({ outline, holes }) => [
    { d: outline, fill: BONE_COLOUR },
    ...holes.map((d) => ({ d, fill: SLAB_COLOUR })),
  ]),
];
