/** Vector art as data, so that the page and the 3D textures share one copy of each picture. */

export interface Stroke {
  d: string;
  fill?: string;
  line?: string;
  width?: number;
}

export interface Placement {
  x?: number;
  y?: number;
  scale?: number;
  /** Degrees, clockwise. */
  turn?: number;
}

export type Drawing = readonly (Stroke | (Placement & { parts: Drawing }))[];

export function placed(parts: Drawing, placement: Placement): Drawing[number] {
  return { parts, ...placement };
}

export function disc(x: number, y: number, radius: number): string {
  const arc = `a${radius} ${radius} 0 1 0`;
  return `M${x - radius} ${y}${arc} ${2 * radius} 0${arc} ${-2 * radius} 0Z`;
}

export function tablet(x: number, y: number, width: number, height: number, r: number): string {
  const [across, down] = [width - 2 * r, height - 2 * r];
  return (
    `M${x + r} ${y}h${across}q${r} 0 ${r} ${r}v${down}q0 ${r} ${-r} ${r}` +
    `h${-across}q${-r} 0 ${-r} ${-r}v${-down}q0 ${-r} ${r} ${-r}Z`
  );
}

export function paint(pen: CanvasRenderingContext2D, drawing: Drawing): void {
  pen.lineCap = "round";
  pen.lineJoin = "round";
  for (const part of drawing) {
    pen.save();
    if ("parts" in part) {
      pen.translate(part.x ?? 0, part.y ?? 0);
      pen.rotate(((part.turn ?? 0) * Math.PI) / 180);
      pen.scale(part.scale ?? 1, part.scale ?? 1);
      paint(pen, part.parts);
    } else {
      const path = new Path2D(part.d);
      if (part.fill) {
        pen.fillStyle = part.fill;
        pen.fill(path);
      }
      if (part.line) {
        pen.strokeStyle = part.line;
        pen.lineWidth = part.width ?? 3;
        pen.stroke(path);
      }
    }
    pen.restore();
  }
}

/** A drawing inside an `<svg>`. */
export function Strokes({ of, x = 0, y = 0, scale = 1, turn = 0 }: Placement & { of: Drawing }) {
  return (
    <g
      transform={`translate(${x} ${y}) rotate(${turn}) scale(${scale})`}
      stroke-linecap="round"
      stroke-linejoin="round"
    >
      {of.map((part) =>
        "parts" in part ? (
          <Strokes of={part.parts} {...part} />
        ) : (
          <path
            d={part.d}
            fill={part.fill ?? "none"}
            stroke={part.line}
            stroke-width={part.width ?? 3}
          />
        ),
      )}
    </g>
  );
}

/** A drawing that fits the square from -50 to 50. It decorates: the words stand beside it. */
export function Picture({ of }: { of: Drawing }) {
  return (
    <svg class="dino-picture" viewBox="-50 -50 100 100" aria-hidden="true">
      <Strokes of={of} />
    </svg>
  );
}
