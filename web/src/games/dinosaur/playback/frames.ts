/** Reads the motion that the server recorded for a strike. The page simulates nothing. */
import type { DinosaurFigure, Motion } from "../types.gen";

export type Pose = DinosaurFigure["pose"];

export interface Key {
  /** In seconds from the moment the tool lands. */
  time: number;
  pose: Pose;
}

const KEY_BYTES = 16;

export function keysOf(motion: Motion): Key[] {
  const bytes = Uint8Array.from(atob(motion.keys), (letter) => letter.charCodeAt(0));
  const data = new DataView(bytes.buffer);
  return Array.from({ length: Math.floor(bytes.length / KEY_BYTES) }, (_, key) => {
    const at = (field: number) => data.getInt16(key * KEY_BYTES + field * 2, true) / 1000;
    return { time: at(0), pose: [at(1), at(2), at(3), at(4), at(5), at(6), at(7)] };
  });
}

/** Between two keys a body moves evenly; after the last it stays. Normalise the quaternion. */
export function poseAt(keys: readonly Key[], time: number): Pose | undefined {
  const next = keys.findIndex((key) => key.time > time);
  const [from, to] = [keys[next - 1], keys[next]];
  if (!from || !to) return (to ?? keys.at(-1))?.pose;
  const share = (time - from.time) / (to.time - from.time);
  // A quaternion and its negative are the same turn: go to the nearer.
  const likeness = from.pose
    .slice(3)
    .reduce((sum, part, at) => sum + part * (to.pose[at + 3] ?? 0), 0);
  return from.pose.map((part, at) => {
    const goal = (to.pose[at] ?? part) * (at >= 3 && likeness < 0 ? -1 : 1);
    return part + (goal - part) * share;
  }) as Pose;
}
