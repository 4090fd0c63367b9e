import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Lesson } from "../../games/contract";
import { say } from "../../language";
import { Icon } from "../../ui/Icon";
import { type Box, boxAround, scrollTo } from "./sight";
import { type Guidance, LOOK_EVERY } from "./useGuide";
import "./guide.css";

/** A lesson takes its room from the board, and so never covers any of it. */
export function Guide({ lesson, dismiss, quit }: Guidance) {
  return (
    <section aria-label={say("Guide")} aria-live="polite">
      {lesson && <LessonStrip lesson={lesson} dismiss={dismiss} quit={quit} />}
    </section>
  );
}

function LessonStrip({ lesson, dismiss, quit }: Guidance & { lesson: Lesson<unknown> }) {
  const strip = useRef<HTMLDivElement>(null);
  const done = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    const [before, element] = [document.activeElement as HTMLElement | null, strip.current];
    done.current?.focus();
    return () => {
      if (element?.contains(document.activeElement)) before?.focus();
    };
  }, []);
  return (
    <div class="lesson" ref={strip}>
      <h2>
        <Icon name="book" /> {lesson.title}
      </h2>
      <p>{lesson.text}</p>
      <div class="lesson-buttons">
        <button ref={done} type="button" class="button primary small" onClick={dismiss}>
          {say("Got it")}
        </button>
        <button
          type="button"
          class="button quiet small icon-only"
          aria-label={say("Stop the guide")}
          title={say("Stop the guide")}
          onClick={quit}
        >
          <Icon name="close" />
        </button>
      </div>
      <Rings key={lesson.title} points={lesson.points} />
    </div>
  );
}

const inPixels = (box: Box) =>
  Object.fromEntries(Object.entries(box).map(([side, length]) => [side, `${length}px`]));

/** Brings what a lesson speaks of into sight, and rings it wherever it goes. */
function Rings({ points }: { points: readonly string[] }) {
  const [boxes, setBoxes] = useState<(Box | null)[]>([]);
  useLayoutEffect(() => {
    const scrollBack = scrollTo(points);
    const timer = setInterval(() => {
      const found = points.map(boxAround);
      setBoxes((old) => (JSON.stringify(old) === JSON.stringify(found) ? old : found));
    }, LOOK_EVERY);
    return () => {
      clearInterval(timer);
      scrollBack();
    };
  }, [points]);
  return boxes.map((box, at) => (
    <div
      key={points[at]}
      class="lesson-ring"
      data-around={points[at]}
      hidden={!box}
      style={box ? inPixels(box) : undefined}
    />
  ));
}
