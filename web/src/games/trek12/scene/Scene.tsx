import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Point, viewBoxOf } from "../geometry";
import { frameAround } from "./frame";
import { Landscape } from "./Landscape";

interface SceneProps {
  name: string;
  centres: readonly Point[];
  /** Drawn on the mountain, in its coordinates. */
  children: ComponentChildren;
  /** Lies over the picture, and is all that screen readers meet. */
  overlay: ComponentChildren;
  label: string;
}

/** A sheet's mountain, filling the box that it is put in. */
export function Scene({ name, centres, children, overlay, label }: SceneProps) {
  const element = useRef<HTMLDivElement>(null);
  const [[width, height], setSize] = useState([800, 600]);
  useLayoutEffect(() => {
    const box = element.current as HTMLDivElement;
    const measure = () => setSize([box.clientWidth || 1, box.clientHeight || 1]);
    const observer = new ResizeObserver(measure);
    observer.observe(box);
    measure();
    return () => observer.disconnect();
  }, []);
  const frame = viewBoxOf(frameAround(centres, width as number, height as number));
  // Separate layers, so that a moving mark does not repaint the whole landscape.
  return (
    <div ref={element} class="trek-scene">
      <svg viewBox={frame} aria-hidden="true">
        <Landscape name={name} centres={centres} />
      </svg>
      <svg class="trek-writing" viewBox={frame} aria-hidden="true">
        {children}
      </svg>
      {/* biome-ignore lint/a11y/useSemanticElements: SVG has no fieldset */}
      <svg class="trek-writing" viewBox={frame} role="group" aria-label={label}>
        {overlay}
      </svg>
    </div>
  );
}
