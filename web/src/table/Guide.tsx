import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { TableState } from "../api/types.gen";
import type { Lesson, Tutorial } from "../games/contract";
import { Icon } from "../ui/Icon";
import { useSetting } from "../ui/useSetting";
import "./guide.css";

const FOLLOW_EVERY = 150;
const GAP = 14;
const BAR = 52;

interface GuideProps {
  tutorial: Tutorial<unknown>;
  state: TableState;
  /** A lesson waits for this, so as not to tell what the board is about to show. */
  isAtRest: boolean;
}

/** The guided first game: says each lesson once, when it first applies. */
export function Guide({ tutorial, state, isAtRest }: GuideProps) {
  const { lessons } = tutorial;
  const [progress, setProgress] = useSetting(`guide.${state.game}`, {
    id: "",
    said: [] as number[],
  });
  const said = progress.id === state.id ? progress.said : [];
  const finish = (...indexes: number[]) =>
    setProgress({ id: state.id, said: [...said, ...indexes] });
  const isMyTurn = state.legal_moves.length > 0;

  // A lesson stays while others move. Making one's own move is as good as "Got it".
  const shown = useRef<{ index: number; decision: number | null; wasMyTurn: boolean } | null>(null);
  const current = shown.current;
  const isOvertaken = current?.wasMyTurn && current.decision !== state.decision;
  if (current && !current.wasMyTurn && isMyTurn) {
    shown.current = { ...current, decision: state.decision, wasMyTurn: true };
  }
  if (!current || said.includes(current.index)) {
    const index = lessons.findIndex(
      (lesson, at) => isAtRest && !said.includes(at) && lesson.when(state.view, state.seat ?? 0),
    );
    shown.current = index < 0 ? null : { index, decision: state.decision, wasMyTurn: isMyTurn };
  }
  useLayoutEffect(() => {
    if (current && isOvertaken && !said.includes(current.index)) finish(current.index);
  });

  const index = shown.current?.index ?? -1;
  const lesson = lessons[index];
  return (
    <section aria-label="Guide" aria-live="polite">
      {lesson && (
        <LessonCard
          lesson={lesson}
          onDone={() => finish(index)}
          onQuit={() => finish(...lessons.keys())}
        />
      )}
    </section>
  );
}

interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

function boxAround(selector: string): Box | null {
  const rects = [...document.querySelectorAll(selector)]
    .map((match) => match.getBoundingClientRect())
    .filter(({ width }) => width > 0);
  if (rects.length === 0) return null;
  const edges = (side: "left" | "top" | "right" | "bottom") => rects.map((rect) => rect[side]);
  const [left, top] = [Math.min(...edges("left")), Math.min(...edges("top"))];
  const [right, bottom] = [Math.max(...edges("right")), Math.max(...edges("bottom"))];
  return { left, top, width: right - left, height: bottom - top };
}

/** Where the visible matches of a selector are. Boards move things, so it keeps looking. */
function useBoxOf(selector: string | undefined): Box | null {
  const [box, setBox] = useState<Box | null>(null);
  useLayoutEffect(() => {
    function look() {
      const found = selector ? boxAround(selector) : null;
      setBox((old) => (JSON.stringify(old) === JSON.stringify(found) ? old : found));
    }
    look();
    const timer = setInterval(look, FOLLOW_EVERY);
    return () => clearInterval(timer);
  }, [selector]);
  return box;
}

const within = (value: number, least: number, most: number) =>
  Math.max(least, Math.min(value, most));

/** The first side of the target with room for the card; failing that, the top of the board. */
function placeBeside(target: Box | null, { width, height }: Box) {
  const room = { left: innerWidth - width - GAP, top: innerHeight - height - GAP };
  if (!target) return { left: (innerWidth - width) / 2, top: (innerHeight - height) / 2 };
  const left = within(target.left + (target.width - width) / 2, GAP, room.left);
  const top = within(target.top + (target.height - height) / 2, BAR + GAP, room.top);
  const sides = [
    { left, top: target.top - height - GAP },
    { left, top: target.top + target.height + GAP },
    { left: target.left + target.width + GAP, top },
    { left: target.left - width - GAP, top },
  ];
  const fits = (side: { left: number; top: number }) =>
    side.left >= GAP &&
    side.left <= Math.max(room.left, GAP) &&
    side.top >= BAR &&
    side.top <= room.top;
  return sides.find(fits) ?? { left, top: BAR + 4 };
}

const inPixels = (box: Partial<Box>) =>
  Object.fromEntries(Object.entries(box).map(([side, length]) => [side, `${length}px`]));

interface LessonCardProps {
  lesson: Lesson<unknown>;
  onDone(): void;
  onQuit(): void;
}

function LessonCard({ lesson, onDone, onQuit }: LessonCardProps) {
  const target = useBoxOf(lesson.points);

  const done = useRef<HTMLButtonElement>(null);
  const card = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = card.current as HTMLElement;
    const place = () =>
      Object.assign(element.style, inPixels(placeBeside(target, element.getBoundingClientRect())));
    place();
    addEventListener("resize", place);
    return () => removeEventListener("resize", place);
  }, [lesson, target]);
  useLayoutEffect(() => {
    // The card may cover a control, so the keyboard starts at the way to be rid of it.
    const [before, element] = [document.activeElement as HTMLElement | null, card.current];
    done.current?.focus();
    return () => {
      if (element?.contains(document.activeElement)) before?.focus();
    };
  }, []);
  return (
    <>
      {target && <div class="lesson-ring" style={inPixels(target)} />}
      <div class="lesson" ref={card}>
        <h2>
          <Icon name="book" /> {lesson.title}
        </h2>
        <p>{lesson.text}</p>
        <div class="lesson-buttons">
          <button type="button" class="button quiet small" onClick={onQuit}>
            Stop the guide
          </button>
          <button ref={done} type="button" class="button primary small" onClick={onDone}>
            Got it
          </button>
        </div>
      </div>
    </>
  );
}
