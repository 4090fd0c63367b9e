import { useEffect, useRef, useState } from "preact/hooks";
import type { TableState } from "../../api/types.gen";
import type { Lesson, Tutorial } from "../../games/contract";
import { useSetting } from "../../ui/useSetting";
import { drawn } from "./sight";

/** Boards draw, load and finish their moves in their own time, so the guide keeps looking. */
export const LOOK_EVERY = 100;

export interface Guidance {
  lesson: Lesson<unknown> | undefined;
  dismiss(): void;
  quit(): void;
}

interface Shown {
  lesson: Lesson<unknown>;
  /** The player's decision that it was first seen with, if they have had one since it came. */
  decision: number | null;
}

/**
 * The guided first game: each lesson once, when it first applies. A lesson stays while others
 * move, and making one's own move is as good as "Got it". Without a tutorial it says nothing.
 */
export function useGuide(
  tutorial: Tutorial<unknown> | null,
  state: TableState,
  isAtRest: boolean,
): Guidance {
  const lessons = tutorial?.lessons ?? [];
  const [progress, setProgress] = useSetting(`guide.${state.game}`, {
    id: "",
    said: [] as number[],
  });
  const said = progress.id === state.id ? progress.said : [];
  const [shown, show] = useState<Shown | null>(null);
  const decision = state.legal_moves.length > 0 ? state.decision : null;

  const applies = ({ when, points }: Lesson<unknown>) =>
    when(state.view, state.seat ?? 0) && points.every((selector) => drawn(selector).length > 0);

  /** Goes straight from one lesson to the next, so that the board moves once at most. */
  function moveOn(done: readonly Lesson<unknown>[]) {
    const all = [...said, ...done.map((lesson) => lessons.indexOf(lesson))];
    if (done.length > 0) setProgress({ id: state.id, said: all });
    const lesson = lessons.find((each, at) => isAtRest && !all.includes(at) && applies(each));
    show(lesson ? { lesson, decision } : null);
  }

  function look() {
    if (drawn('.stage-board [aria-busy="true"]').length > 0) return;
    if (!shown) moveOn([]);
    else if (shown.decision !== null && shown.decision !== decision) {
      // If the player is to move again, the next lesson may be only a moment away.
      if (isAtRest || decision === null) moveOn([shown.lesson]);
    } else if (isAtRest && !applies(shown.lesson)) moveOn([]);
    else if (shown.decision !== decision) show({ ...shown, decision });
  }

  const latest = useRef(look);
  latest.current = look;
  const isOn = said.length < lessons.length;
  useEffect(() => {
    if (!isOn) return;
    const timer = setInterval(() => latest.current(), LOOK_EVERY);
    return () => clearInterval(timer);
  }, [isOn]);

  return {
    lesson: isOn ? shown?.lesson : undefined,
    dismiss: () => moveOn(shown ? [shown.lesson] : []),
    quit: () => moveOn(lessons),
  };
}
