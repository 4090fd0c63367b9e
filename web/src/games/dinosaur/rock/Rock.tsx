import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { say } from "../../../language";
import { type StrikeHint, signOf } from "../hints";
import type { Playback } from "../playback/usePlayback";
import type { Stage } from "../scene";
import type { Hands } from "../scene/gestures";
import { type Aim, lineOf } from "./aim";
import { Invitation } from "./Invitation";

interface RockProps {
  playback: Playback;
  aim: Aim | null;
  hints: readonly StrikeHint[];
  /** The boulders that a fault speaks of. */
  marked: readonly number[];
  /** The boulder that a finger points at. There is none while there are hints. */
  inviting?: number;
  hands: Hands;
  /** Called, with the reason, if the scene cannot be had. */
  onFault(notice: string): void;
}

const WALK = Math.PI / 6;

function homeOf(keeper: number | null): DOMRect | undefined {
  const selector = keeper === null ? ".dino-deposit" : `.dino-player[data-seat="${keeper}"]`;
  return document.querySelector(selector)?.getBoundingClientRect();
}

/** The valley in 3D. */
export function Rock({ playback, aim, hints, marked, inviting, hands, onFault }: RockProps) {
  const { showing, shown, isPlaying } = playback;
  const canvas = useRef<HTMLCanvasElement>(null);
  const pins = useRef<HTMLDivElement>(null);
  const latest = useRef({ hands, shown });
  latest.current = { hands, shown };
  const [stage, setStage] = useState<Stage | null>(null);

  useEffect(() => {
    const element = canvas.current;
    const context = element?.getContext("webgl2", { antialias: true, stencil: true });
    if (!element || !context)
      return onFault(say("This browser has no WebGL, so the rock is drawn flat."));
    let close: (() => void) | null = () => {};
    import("../scene")
      .then(({ Stage, listenToPointers }) => {
        if (!close) return;
        const opened = new Stage(element, context, latest.current.shown, {
          homeOf,
          pinUp: (places) => pinUp(pins.current, places),
        });
        const stopListening = listenToPointers(opened, shown.scene, () => latest.current.hands);
        close = () => {
          stopListening();
          opened.viewport.dispose();
        };
        setStage(opened);
      })
      .catch(() => onFault(say("The 3D view did not load, so the rock is drawn flat.")));
    return () => {
      close?.();
      close = null;
    };
  }, []);

  useLayoutEffect(() => stage?.aim(shown.tool, aim && lineOf(aim)), [stage, aim]);
  // A move that began before the scene was ready is not shown late: the scene just catches up.
  useLayoutEffect(() => (isPlaying ? stage?.play(showing) : undefined), [showing]);
  useLayoutEffect(() => (isPlaying ? undefined : stage?.show(shown)), [stage, showing, isPlaying]);
  const invited = shown.boulders[inviting ?? -1]?.pose ?? null;
  const arrows = hints.map(({ aim: hinted, isFault }) => ({ line: lineOf(hinted), isFault }));
  useLayoutEffect(
    () => stage?.mark(arrows, marked, invited),
    [stage, showing, JSON.stringify([arrows, marked, invited])],
  );

  const standing = shown.boulders.filter(({ place }) => place === "rock").length;
  return (
    <>
      <canvas
        ref={canvas}
        class="dino-canvas"
        role="img"
        aria-label={`${say("The valley. Boulders in the rock: {count}.", { count: standing })} ${stance(shown.dinosaur)}`}
      />
      {!stage && <p class="dino-loading tag">{say("Setting up the valley…")}</p>}
      <div class="dino-pins" ref={pins} aria-hidden="true">
        {hints.map((hint) => (
          <b key={hint.aim.move} class="dino-pin" data-fault={hint.isFault}>
            {signOf(hint)}
          </b>
        ))}
        {marked.map((boulder) => (
          <b key={boulder} class="dino-pin dino-marked">
            {shown.boulders[boulder]?.letter}
          </b>
        ))}
        {invited && (
          <svg width="1" height="1" aria-hidden="true">
            <Invitation />
          </svg>
        )}
      </div>
      <div class="dino-walk">
        {([-1, 1] as const).map((way) => (
          <button
            key={way}
            type="button"
            class="button icon-only"
            aria-label={
              way < 0 ? say("Turn the valley to the left") : say("Turn the valley to the right")
            }
            data-repeats
            onClick={() => stage?.viewport.orbit(-way * WALK)}
          >
            <svg width="30" height="30" viewBox="0 0 24 24" aria-hidden="true">
              <path d="M9 3h6v9H9Z" fill="currentColor" />
              <path d="M18.5 9.5C25 12 21 17 13 17.5H8m3-3.5l-3.5 3.5L11 21M5.5 9.5C2 11 1.5 13.5 4 15.5" />
            </svg>
          </button>
        ))}
      </div>
    </>
  );
}

function stance({ toppled, leaning }: Playback["shown"]["dinosaur"]): string {
  if (toppled) return say("The dinosaur fell.");
  return leaning ? say("The dinosaur is leaning!") : say("The dinosaur stands upright.");
}

/** Puts each pin at its place, inside the picture, and lower if a better hint's pin is in the way. */
function pinUp(board: HTMLElement | null, places: readonly { x: number; y: number }[]): void {
  const taken: { x: number; y: number }[] = [];
  places.forEach((place, rank) => {
    const pin = board?.children[rank];
    if (!board || !(pin instanceof HTMLElement || pin instanceof SVGElement)) return;
    const x = Math.min(Math.max(place.x, 10), board.clientWidth - 10);
    let y = Math.max(place.y, 10);
    const isInTheWay = (other: typeof place) =>
      Math.abs(other.x - x) < 18 && Math.abs(other.y - y) < 18;
    while (taken.some(isInTheWay)) y += 6;
    taken.push({ x, y });
    Object.assign(pin.style, { left: `${x}px`, top: `${y}px`, visibility: "visible" });
  });
}
