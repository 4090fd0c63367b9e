import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { say } from "../../../language";
import { Icon } from "../../../ui";
import { type Area, type Point, spanning } from "./hexes";

interface Camera extends Point {
  zoom: number;
}

const CLOSEST = 4;
const ZOOM_STEP = 1.5;
/** Pixels that a finger may wander and still have tapped. */
const TAP_SLACK = 8;
/** How far past the shore the view may be dragged. */
const LEEWAY = 60;
/** How much of the ground around a followed point is kept in sight: its neighbours. */
const IN_SIGHT = 140;
/** Until the player zooms, a small window shows part of the island rather than tiny tiles. */
const SMALLEST_SCALE = 0.42;

/** Around what a lesson points at. */
const MARGIN = { x: 0, y: 24 };
/** Pixels at each side of the window, where buttons may cover it. */
const BUTTONS = 56;

const within = (value: number, least: number, most: number) =>
  Math.max(least, Math.min(value, most));

function middleAndSpread(points: Point[]) {
  const [a = { x: 0, y: 0 }, b = a] = points;
  return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, spread: Math.hypot(a.x - b.x, a.y - b.y) };
}

/** The part of the map that holds all that a selector finds there, with a margin. */
function areaAround(map: SVGSVGElement, selector: string): Area | undefined {
  const toMap = map.getScreenCTM()?.inverse();
  const corners = [...map.querySelectorAll(selector)].flatMap((found) => {
    const { left, top, right, bottom } = found.getBoundingClientRect();
    return [new DOMPoint(left, top), new DOMPoint(right, bottom)];
  });
  const points = corners.map((corner) => corner.matrixTransform(toMap));
  return points.length > 0 ? spanning(points, MARGIN) : undefined;
}

interface ViewportProps {
  area: Area;
  /** Brought into sight whenever it changes. */
  follow?: Point;
  /** A selector. Whatever it finds on the island comes into sight instead. */
  pointed?: string;
  children: ComponentChildren;
}

/** A window on the island that is dragged, pinched, scrolled or zoomed with buttons. */
export function Viewport({ area, follow, pointed, children }: ViewportProps) {
  const whole = { x: area.x, y: area.y, zoom: 1 };
  const [camera, setCamera] = useState<Camera>(whole);
  const svg = useRef<SVGSVGElement>(null);
  const touch = useRef({ fingers: new Map<number, Point>(), travel: 0, hasSteered: false }).current;

  const box = () => svg.current?.getBoundingClientRect() ?? new DOMRect(0, 0, 1, 1);
  const pixelsPerUnit = (zoom: number) =>
    zoom * Math.min(box().width / area.width, box().height / area.height);

  /** Zooms by `factor`, so that what was under the pixel `from` ends up under `to`. */
  function shift(factor: number, from?: Point, to = from) {
    touch.hasSteered = true;
    const { left, top, width, height } = box();
    const middle = { x: left + width / 2, y: top + height / 2 };
    setCamera((old) => {
      const zoom = within(old.zoom * factor, 1, CLOSEST);
      const along = (axis: keyof Point, length: number) => {
        const offset = (pixel = middle) => pixel[axis] - middle[axis];
        const moved = offset(from) / pixelsPerUnit(old.zoom) - offset(to) / pixelsPerUnit(zoom);
        const reach = (length / 2) * (1 - 1 / zoom) + LEEWAY;
        return within(old[axis] + moved, area[axis] - reach, area[axis] + reach);
      };
      return { x: along("x", area.width), y: along("y", area.height), zoom };
    });
  }

  function drag(event: PointerEvent) {
    if (!touch.fingers.has(event.pointerId)) return;
    if (event.buttons === 0) return lift(event);
    const from = middleAndSpread([...touch.fingers.values()]);
    touch.fingers.set(event.pointerId, { x: event.clientX, y: event.clientY });
    const to = middleAndSpread([...touch.fingers.values()]);
    touch.travel += Math.hypot(to.x - from.x, to.y - from.y);
    if (touch.travel < TAP_SLACK) return;
    svg.current?.setPointerCapture(event.pointerId);
    shift(from.spread && to.spread ? to.spread / from.spread : 1, from, to);
  }

  function press(event: PointerEvent) {
    touch.travel = touch.fingers.size > 0 ? TAP_SLACK : 0;
    touch.fingers.set(event.pointerId, { x: event.clientX, y: event.clientY });
  }

  function lift(event: PointerEvent) {
    touch.fingers.delete(event.pointerId);
  }

  function scroll(event: WheelEvent) {
    event.preventDefault();
    shift(Math.exp(-within(event.deltaY, -100, 100) / 400), { x: event.clientX, y: event.clientY });
  }

  function frame() {
    if (touch.fingers.size > 0 || box().height === 0) return;
    const readable = within(SMALLEST_SCALE / pixelsPerUnit(1), 1, CLOSEST);
    const shown = pointed && svg.current && areaAround(svg.current, pointed);
    if (shown) {
      const width = box().width - 2 * BUTTONS;
      const fitting = Math.min(width / shown.width, box().height / shown.height);
      const zoom = Math.min(readable, fitting / pixelsPerUnit(1));
      const near = (axis: keyof Point, pixels: number, length: number) => {
        const reach = (pixels / pixelsPerUnit(zoom) - length) / 2;
        return within(area[axis], shown[axis] - reach, shown[axis] + reach);
      };
      const [x, y] = [near("x", width, shown.width), near("y", box().height, shown.height)];
      return setCamera({ x, y, zoom });
    }
    setCamera((old) => {
      const { zoom, ...centre } = touch.hasSteered ? old : { ...whole, zoom: readable };
      const near = (axis: keyof Point, pixels: number) => {
        const reach = Math.max(
          pixels / 2 / pixelsPerUnit(zoom) - (zoom > 1 ? IN_SIGHT : LEEWAY),
          0,
        );
        const aim = (follow ?? centre)[axis];
        return within(centre[axis], aim - reach, aim + reach);
      };
      return { x: near("x", box().width), y: near("y", box().height), zoom };
    });
  }

  useLayoutEffect(() => {
    // An observer reports once as it starts, so this frames a new point as well as a new size.
    const observer = new ResizeObserver(frame);
    if (svg.current?.parentElement) observer.observe(svg.current.parentElement);
    return () => observer.disconnect();
  }, [follow?.x, follow?.y, pointed]);

  function zoomOut() {
    shift(1 / ZOOM_STEP);
    if (camera.zoom <= ZOOM_STEP) setCamera(whole);
  }

  const [width, height] = [area.width / camera.zoom, area.height / camera.zoom];
  return (
    <>
      {/* biome-ignore lint/a11y/useSemanticElements: a drawing cannot be a fieldset */}
      <svg
        ref={svg}
        class="rh-map"
        role="group"
        aria-label={say("Map. The arrow keys go from tile to tile.")}
        viewBox={`${camera.x - width / 2} ${camera.y - height / 2} ${width} ${height}`}
        onPointerDown={press}
        onPointerMove={drag}
        onPointerUp={lift}
        onPointerCancel={lift}
        onWheel={scroll}
        onClickCapture={(event) =>
          event.detail > 0 && touch.travel >= TAP_SLACK && event.stopPropagation()
        }
      >
        {children}
      </svg>
      <div class="rh-zoom">
        <button
          type="button"
          class="button small icon-only"
          aria-label={say("Zoom in")}
          data-repeats
          onClick={() => shift(ZOOM_STEP)}
        >
          <Icon name="plus" />
        </button>
        <button
          type="button"
          class="button small icon-only"
          aria-label={say("Zoom out")}
          data-repeats
          onClick={zoomOut}
        >
          <Icon name="minus" />
        </button>
      </div>
    </>
  );
}
