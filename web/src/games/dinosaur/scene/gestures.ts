/** Pointers on the canvas: drag the valley to walk round it, pull back from a boulder to strike. */
import { MathUtils, Vector2, Vector3 } from "three";
import { type Aim, aimAlong } from "../rock/aim";
import type { Scene } from "../types.gen";
import type { Stage } from "./stage";
import type { Touch } from "./table";
import type { Viewport } from "./viewport";

export interface Hands {
  canStrike: boolean;
  isAssisted: boolean;
  /** Sets a strike up; null when a pull is taken back. */
  choose(aim: Aim | null): void;
  release(aim: Aim): void;
  /** `straightIn` is a middling strike at the spot, square to its face. */
  tap(boulder: number, straightIn: Aim): void;
}

const UP = new Vector3(0, 1, 0);
/** A pull shorter than this many pixels is a tap, or a change of mind. */
const SLACK = 16;
/** Small fingers slide as they tap. */
const ASSISTED_SLACK = 32;
const AXES = [1, -1].flatMap((way) => [new Vector3(way, 0, 0), new Vector3(0, 0, way)]);
/** Radians on the screen within which a pull counts as running along the rock or across it. */
const SNAP = 0.17;
/** Seen nearly level, depth would shrink to nothing, and the least wobble would swing the aim. */
const FLATTEST_LOOK = 0.35;
const ORBIT_PER_PIXEL = 0.008;

/** A level strike at a touched spot. A glancing one is aimed deeper, so that it still lands. */
function aimAt(touch: Touch, direction: Vector3, speed: number): Aim {
  const squareness = MathUtils.clamp(-direction.dot(touch.normal) / 0.7, 0, 1);
  const point = touch.point.clone().addScaledVector(touch.normal, -0.5 * (1 - squareness));
  return aimAlong(
    { point: point.toArray(), direction: direction.toArray(), speed },
    null,
    squareness / 2,
  );
}

/** The level direction whose picture on the screen, at a spot, is opposite to a pull. */
function directionAgainst(pull: Vector2, spot: Vector3, viewport: Viewport): Vector3 {
  const push = pull.clone().negate();
  const lookAlike = AXES.map((axis) => {
    const picture = viewport.project(spot.clone().add(axis)).sub(viewport.project(spot));
    return { axis, off: picture.angleTo(push) };
  }).reduce((best, other) => (other.off < best.off ? other : best));
  if (lookAlike.off < SNAP) return lookAlike.axis;
  const lookingDown = viewport.camera.position.clone().sub(spot).normalize().y;
  const angle = Math.atan2(push.x, push.y / Math.max(lookingDown, FLATTEST_LOOK));
  return new Vector3(0, 0, 1).applyAxisAngle(UP, angle + viewport.facing);
}

export function listenToPointers(stage: Stage, scene: Scene, hands: () => Hands): () => void {
  const { viewport, table } = stage;
  const { canvas } = viewport;
  const pointers = new Map<number, Vector2>();
  let grip: { touch: Touch; from: Vector2; aim: Aim | null; wasPulled: boolean } | null = null;

  const spot = (event: MouseEvent) => new Vector2(event.clientX, event.clientY);
  const boulderAt = ({ clientX, clientY }: MouseEvent) =>
    hands().canStrike ? table.touch(viewport.rayThrough(clientX, clientY)) : null;
  const speedFor = (power: number) =>
    MathUtils.lerp(scene.slowest, scene.fastest, Math.min(1, power));
  const letGo = () => {
    if (grip?.aim) hands().choose(null);
    grip = null;
  };

  function press(event: PointerEvent) {
    canvas.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, spot(event));
    viewport.isDragged = true;
    letGo();
    const touch = pointers.size === 1 && event.button === 0 ? boulderAt(event) : null;
    if (touch) grip = { touch, from: spot(event), aim: null, wasPulled: false };
  }

  function drag(event: PointerEvent) {
    const [last, now] = [pointers.get(event.pointerId), spot(event)];
    if (!last) {
      canvas.style.cursor = boulderAt(event) ? "crosshair" : "";
      return;
    }
    pointers.set(event.pointerId, now);
    const other = [...pointers.values()].find((place) => place !== now);
    if (grip) {
      const pull = now.clone().sub(grip.from);
      const fullPull = Math.min(canvas.clientWidth, canvas.clientHeight) * 0.3;
      const power = (pull.length() - (hands().isAssisted ? ASSISTED_SLACK : SLACK)) / fullPull;
      const direction = directionAgainst(pull, grip.touch.point, viewport);
      grip.aim = power > 0 ? aimAt(grip.touch, direction, speedFor(power)) : null;
      grip.wasPulled ||= power > 0;
      if (grip.wasPulled) hands().choose(grip.aim);
    } else if (other) {
      viewport.magnify(Math.max(now.distanceTo(other), 1) / Math.max(last.distanceTo(other), 1));
    } else {
      viewport.orbit((last.x - now.x) * ORBIT_PER_PIXEL, ((now.y - last.y) * ORBIT_PER_PIXEL) / 2);
    }
  }

  function lift(event: PointerEvent) {
    pointers.delete(event.pointerId);
    viewport.isDragged = pointers.size > 0;
    viewport.redraw();
    if (event.type === "pointercancel" || !hands().canStrike) letGo();
    if (grip?.aim) hands().release(grip.aim);
    else if (grip && !grip.wasPulled) {
      const inwards = grip.touch.normal.clone().negate().setY(0);
      const away = new Vector3(0, 0, -1).applyAxisAngle(UP, viewport.facing);
      const direction = inwards.length() > 0.5 ? inwards.normalize() : away;
      hands().tap(grip.touch.boulder, aimAt(grip.touch, direction, speedFor(0.35)));
    }
    grip = null;
  }

  function wheel(event: WheelEvent) {
    // With Ctrl the wheel zooms the whole page, which people rely on.
    if (event.ctrlKey) return;
    event.preventDefault();
    viewport.magnify(event.deltaY < 0 ? 1.06 : 1 / 1.06);
  }

  const listening = new AbortController();
  const { signal } = listening;
  canvas.addEventListener("pointerdown", press, { signal });
  canvas.addEventListener("pointermove", drag, { signal });
  canvas.addEventListener("pointerup", lift, { signal });
  canvas.addEventListener("pointercancel", lift, { signal });
  canvas.addEventListener("wheel", wheel, { signal, passive: false });
  addEventListener("keydown", (event) => event.key === "Escape" && letGo(), { signal });
  return () => listening.abort();
}
