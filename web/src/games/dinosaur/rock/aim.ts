/** A strike that is being set up, in the terms that the player adjusts. */
import type { Scene, StrikeChoice } from "../types.gen";

export type Vector = StrikeChoice["point"];

export interface Line {
  point: Vector;
  direction: Vector;
  speed: number;
}

export interface Aim {
  /** A point inside the boulder, which the strike turns about. */
  pivot: Vector;
  /** Degrees clockwise from above; 0 drives towards the back. */
  heading: number;
  /** Degrees above the level. */
  rise: number;
  /** How far the spot is shifted to the striker's right, and upwards. */
  across: number;
  height: number;
  speed: number;
  /** The notation of the ready-made strike that this is, until it is adjusted. */
  move: string | null;
}

const DEGREE = Math.PI / 180;
const HALF_A_BOULDER = 0.5;

/** `depth` is how far beyond the line's point the middle of the boulder lies. */
export function aimAlong(line: Line, move: string | null, depth = HALF_A_BOULDER): Aim {
  const [x, y, z] = line.direction;
  const reach = depth / Math.hypot(x, y, z);
  return {
    pivot: [line.point[0] + x * reach, line.point[1] + y * reach, line.point[2] + z * reach],
    heading: (Math.atan2(x, -z) / DEGREE + 360) % 360,
    rise: Math.atan2(y, Math.hypot(x, z)) / DEGREE,
    across: 0,
    height: 0,
    speed: line.speed,
    move,
  };
}

export function lineOf({ pivot: [x, y, z], heading, rise, across, height, speed }: Aim): Line {
  const [sin, cos] = [Math.sin(heading * DEGREE), Math.cos(heading * DEGREE)];
  const level = Math.cos(rise * DEGREE);
  return {
    point: [x + across * cos, y + height, z + across * sin],
    direction: [sin * level, Math.sin(rise * DEGREE), -cos * level],
    speed,
  };
}

export function notationOf(aim: Aim): string {
  const { point, direction, speed } = lineOf(aim);
  const written = (parts: number[]) => parts.map((part) => Number(part.toFixed(3))).join(",");
  return aim.move ?? `strike ${written(point)} ${written(direction)} ${written([speed])}`;
}

/** The aim that a notation stands for, or null if it is no strike. */
export function aimFrom(move: string): Aim | null {
  const [word, ...rest] = move.split(/[ ,]+/);
  if (word !== "strike" || rest.length !== 7) return null;
  const [x = 0, y = 0, z = 0, dx = 0, dy = 0, dz = 0, speed = 0] = rest.map(Number);
  return aimAlong({ point: [x, y, z], direction: [dx, dy, dz], speed }, move);
}

/** From 0 for the gentlest strike to 1 for the hardest. */
export function powerOf(speed: number, { slowest, fastest }: Scene): number {
  return Math.min(1, Math.max(0, (speed - slowest) / (fastest - slowest)));
}
