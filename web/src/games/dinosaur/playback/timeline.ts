/** Lays a move's events out in time. The scene, the sounds and the shell's wait all follow it. */

import type { Event, Explored, Rolled, Struck } from "../types.gen";
import type { Sound } from "./sound";
import { type Verdict, verdictOn } from "./verdicts";

export type Action =
  | { kind: "die"; roll: Rolled }
  | { kind: "hop"; from: number; to: number }
  | { kind: "swing" | "fall"; strike: Struck }
  | { kind: "tumble"; exploration: Explored }
  | { kind: "verdict"; verdict: Verdict; seat: number | null }
  | { kind: "carry"; boulders: readonly number[]; keeper: number | null }
  | { kind: "rest" };

/** Times are in milliseconds from the start of the move. */
export type Beat = Action & { start: number; length: number };

export interface Cue {
  at: number;
  sound: Sound;
  force: number;
}

export interface Timeline {
  beats: Beat[];
  cues: Cue[];
  length: number;
}

/** The tool needs this long to draw back, however soon the rock is still. */
const SHORTEST_FALL = 450;
const LOUDEST_SPEED = 15;

/** When `calm`, all that moves arrives at once, and only the pauses for looking remain. */
export function timelineOf(events: readonly Event[], calm: boolean): Timeline {
  const line: Timeline = { beats: [], cues: [], length: 0 };
  const cue = (sound: Sound, after = 0, force = 1) =>
    line.cues.push({ at: line.length + after, sound, force });
  const hold = (action: Action, length: number) => {
    line.beats.push({ ...action, start: line.length, length });
    line.length += length;
  };
  const move = (action: Action, length: number) => hold(action, calm ? 0 : length);
  const conclude = (event: Event, boulders: readonly number[], kept: boolean, length: number) => {
    const verdict = verdictOn(event);
    if (!verdict) return;
    cue(verdict.sound);
    hold({ kind: "verdict", verdict, seat: event.seat }, length);
    if (boulders.length) move({ kind: "carry", boulders, keeper: kept ? event.seat : null }, 450);
  };

  for (const event of events) {
    if (event.kind === "rolled") {
      cue("rattle");
      move({ kind: "die", roll: event }, 750);
      event.path.slice(1).forEach((to, hop) => {
        if (!calm) cue("hop");
        move({ kind: "hop", from: event.path[hop] ?? to, to }, 280);
      });
      hold({ kind: "rest" }, 300);
    } else if (event.kind === "struck") {
      move({ kind: "swing", strike: event }, 480);
      cue(event.frames ? event.tool : "pass", 0, event.speed / LOUDEST_SPEED);
      for (const knock of calm ? [] : (event.frames?.knocks ?? [])) {
        cue("thud", knock.time * 1000, Math.max(knock.loudness, 0.05));
      }
      const falling = Math.max(SHORTEST_FALL, (event.frames?.duration ?? 0) * 1000);
      move({ kind: "fall", strike: event }, falling);
      const cleared = event.result === "toppled" ? [] : event.fallen.map(({ boulder }) => boulder);
      conclude(event, cleared, event.result === "bone", event.turn_over ? 1200 : 250);
    } else if (event.kind === "explored") {
      cue("rattle");
      move({ kind: "tumble", exploration: event }, 1150);
      conclude(event, [event.boulder], event.bone, 1100);
    } else {
      conclude(event, [], false, 800);
    }
  }
  return line;
}
