/** The few strokes that every picture in this game is made of, so that they share one hand. */
import type { ComponentChildren } from "preact";

export const INK = "#3a2a22";
export const CREAM = "#fff6e0";
export const GOLD = "#f7c03e";
export const RED = "#d9503a";
export const PINK = "#f4a6a0";
export const WOOD = "#a86f3c";

/** Outlines all that is drawn inside it. */
export function Inked({ width = 1.7, children }: { width?: number; children: ComponentChildren }) {
  return (
    <g stroke={INK} stroke-width={width} stroke-linejoin="round" stroke-linecap="round">
      {children}
    </g>
  );
}

export const Shape = ({ d, fill }: { d: string; fill: string }) => <path d={d} fill={fill} />;

/** Colour without an outline: a marking, a shadow, a highlight. */
export const Patch = ({ d, fill }: { d: string; fill: string }) => (
  <path d={d} fill={fill} stroke="none" />
);

export const Line = ({ d, ink, width }: { d: string; ink?: string; width?: number }) => (
  <path d={d} fill="none" stroke={ink} stroke-width={width} />
);

/** A thick outlined stroke: a neck, a tail, a handle. */
export const Limb = ({ d, fill, width }: { d: string; fill: string; width: number }) => (
  <>
    <Line d={d} width={width + 3.2} />
    <Line d={d} ink={fill} width={width} />
  </>
);

/** Draws its children, and again flipped about the middle of a portrait. */
export const Mirrored = ({ children }: { children: ComponentChildren }) => (
  <>
    {children}
    <g transform="matrix(-1 0 0 1 100 0)">{children}</g>
  </>
);

/** Path data for an ellipse. */
export const oval = (x: number, y: number, rx: number, ry = rx) =>
  `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0Z`;
