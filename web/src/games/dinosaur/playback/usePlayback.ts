import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { useReducedMotion, useSetting } from "../../../ui";
import type { Event, View } from "../types.gen";
import { playSound } from "./sound";
import { type Timeline, timelineOf } from "./timeline";
import type { Verdict } from "./verdicts";

export const MUTED_SETTING = "dinosaur.muted";

/** One move being shown. */
export interface Showing {
  before: View;
  after: View;
  timeline: Timeline;
}

/** A verdict, and whose move it is on. */
type Judgement = Verdict & { seat: number | null };

export interface Playback {
  showing: Showing;
  isPlaying: boolean;
  /** What the scores and the deposit show: they must not give the outcome away. */
  shown: View;
  /** Why the turn went as it did. It stays until the next move. */
  verdict: Judgement | null;
}

/** Runs a move's timeline: its sounds, its verdict, and the moment when the table catches up. */
export function usePlayback(view: View, events: readonly Event[], step: number): Playback {
  const calm = useReducedMotion();
  const isMuted = useRef(false);
  [isMuted.current] = useSetting(MUTED_SETTING, false);
  const latest = useRef(view);
  const showing = useMemo(
    (): Showing => ({ before: latest.current, after: view, timeline: timelineOf(events, calm) }),
    [step, events.length],
  );
  latest.current = view;
  const [finished, setFinished] = useState<Showing | null>(null);
  const [judged, setJudged] = useState<{ showing: Showing; verdict: Judgement } | null>(null);

  useLayoutEffect(() => {
    const { before, after, timeline } = showing;
    const sound: typeof playSound = (name, force) => {
      if (!isMuted.current && !document.hidden) playSound(name, force);
    };
    const timers = timeline.cues.map((cue) => setTimeout(sound, cue.at, cue.sound, cue.force));
    for (const beat of timeline.beats) {
      if (beat.kind !== "verdict") continue;
      const verdict = { ...beat.verdict, seat: beat.seat };
      timers.push(setTimeout(setJudged, beat.start, { showing, verdict }));
    }
    if (timeline.length && after.dinosaur.leaning && !before.dinosaur.leaning && !after.ending) {
      timers.push(setTimeout(sound, timeline.length - 200, "creak"));
    }
    timers.push(setTimeout(setFinished, timeline.length, showing));
    return () => timers.forEach(clearTimeout);
  }, [showing]);

  const isPlaying = showing.timeline.length > 0 && finished !== showing;
  // A shared device turns to the next seat after a move, which must not wipe the verdict.
  const stillHolds =
    judged?.showing === showing ||
    (judged && !isPlaying && isSamePosition(judged.showing.after, view));
  return {
    showing,
    isPlaying,
    shown: isPlaying ? showing.before : view,
    verdict: judged && stillHolds ? judged.verdict : null,
  };
}

function isSamePosition(one: View, other: View): boolean {
  const publicPart = (view: View) => JSON.stringify({ ...view, choices: null });
  return one === other || publicPart(one) === publicPart(other);
}
