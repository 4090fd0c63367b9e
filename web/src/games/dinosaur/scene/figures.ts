/** The pieces in three dimensions. One unit is a boulder's edge. */
import {
  BoxGeometry,
  type BufferGeometry,
  CatmullRomCurve3,
  ConeGeometry,
  CylinderGeometry,
  ExtrudeGeometry,
  Shape,
  SphereGeometry,
  TorusGeometry,
  TubeGeometry,
  Vector2,
  Vector3,
} from "three";
import { RoundedBoxGeometry } from "three/addons/geometries/RoundedBoxGeometry.js";
import { INK, STEEL, WOOD } from "../art/pieces";
import { BONE_COLOUR, FOOT, KNOBS, PLATES, RODS, SLAB, SLAB_COLOUR } from "../art/skeleton";
import { type Figure, figure, type Part } from "./modelling";

const ball = (radius: number, detail = 12) => new SphereGeometry(radius, detail, detail * 0.7);
const drum = (top: number, bottom: number, height: number, sides = 18) =>
  new CylinderGeometry(top, bottom, height, sides);

/** Points along a path of the skeleton's drawing, about `spacing` apart, in the scene's units. */
function trace(d: string, spacing: number): Vector2[] {
  const path = document.createElementNS("http://www.w3.org/2000/svg", "path");
  path.setAttribute("d", d);
  const length = path.getTotalLength();
  const steps = Math.ceil(length / spacing);
  return Array.from({ length: steps + 1 }, (_, step) => {
    const { x, y } = path.getPointAtLength((length * step) / steps);
    return new Vector2(x / 100, -y / 100);
  });
}

function plate(outline: string, holes: readonly string[], depth: number, spacing: number) {
  const ring = (d: string) => new Shape(trace(d, spacing).slice(1));
  const shape = ring(outline);
  shape.holes.push(...holes.map(ring));
  return new ExtrudeGeometry(shape, { depth, bevelEnabled: false }).translate(0, 0, -depth / 2);
}

/** Stands on the origin. The bones are set into both sides of a slab, 0.3 thick in all. */
export function dinosaurFigure(): Figure {
  const bones: BufferGeometry[] = PLATES.map(({ outline, holes }) => plate(outline, holes, 0.3, 3));
  for (const z of [-0.085, 0.085]) {
    const knob = (x: number, y: number, radius: number) =>
      bones.push(
        ball(radius, 8)
          .scale(1, 1, Math.min(1, 0.07 / radius))
          .translate(x, y, z),
      );
    for (const [d, width] of RODS) {
      const points = trace(d, 18).map(({ x, y }) => new Vector3(x, y, z));
      bones.push(new TubeGeometry(new CatmullRomCurve3(points), points.length, width / 200, 6));
      const tip = points.at(-1);
      if (tip) knob(tip.x, tip.y, width / 200);
    }
    for (const [x, y, radius] of KNOBS) knob(x / 100, -y / 100, radius / 100);
  }
  const mesh = figure([
    [plate(SLAB, [], 0.18, 10), SLAB_COLOUR],
    [plate(FOOT, [], 0.12, 8), SLAB_COLOUR],
    ...bones.map((bone): Part => [bone, BONE_COLOUR]),
  ]);
  // A little light of its own keeps the fossil readable in the shade between the rows.
  mesh.material.emissive.set("#1c1a12");
  return mesh;
}

/** Two units tall, facing +z. */
export function timFigure(): Figure {
  const [skin, khaki, helmet, leather] = ["#f7c9a0", "#d8b56c", "#f9edc8", "#7a4523"];
  const sides = [-1, 1].flatMap((side): Part[] => [
    [
      ball(0.14)
        .scale(1, 0.8, 1.45)
        .translate(side * 0.16, 0.17, 0.05),
      leather,
    ],
    [drum(0.085, 0.085, 0.3, 8).translate(side * 0.16, 0.33, 0), skin],
    [drum(0.16, 0.15, 0.24, 10).translate(side * 0.15, 0.55, 0), "#5d7a3a"],
    [
      drum(0.1, 0.085, 0.42, 8)
        .rotateZ(side * 0.3)
        .translate(side * 0.34, 0.95, 0),
      khaki,
    ],
    [ball(0.09, 8).translate(side * 0.41, 0.7, 0), skin],
    [ball(0.075, 8).translate(side * 0.33, 1.46, 0), skin],
    [ball(0.045, 8).translate(side * 0.125, 1.5, 0.3), INK],
    [ball(0.06, 8).translate(side * 0.2, 1.39, 0.22), "#f09a80"],
  ]);
  const smile = new TorusGeometry(0.09, 0.016, 4, 8, Math.PI).rotateZ(Math.PI);
  return figure([
    [drum(0.47, 0.5, 0.09).translate(0, 0.045, 0), "#c23b22"],
    ...sides,
    [drum(0.25, 0.31, 0.52).translate(0, 0.92, 0), khaki],
    [drum(0.32, 0.32, 0.08).translate(0, 0.68, 0), leather],
    [new BoxGeometry(0.44, 0.46, 0.22).translate(0, 0.92, -0.34), "#1f63b5"],
    [
      drum(0.09, 0.09, 0.54, 8)
        .rotateZ(Math.PI / 2)
        .translate(0, 1.2, -0.36),
      "#d6392b",
    ],
    [drum(0.2, 0.27, 0.09).translate(0, 1.19, 0), "#d6392b"],
    [new ConeGeometry(0.13, 0.24, 4).rotateX(Math.PI).translate(0, 1.04, 0.24), "#d6392b"],
    [ball(0.33, 16).translate(0, 1.48, 0), skin],
    [ball(0.32).translate(0, 1.52, -0.05), "#a5501f"],
    [ball(0.055, 8).translate(0, 1.43, 0.33), "#f0b08a"],
    [smile.translate(0, 1.38, 0.295), INK],
    ...[
      [new SphereGeometry(0.35, 16, 6, 0, Math.PI * 2, 0, Math.PI / 2), helmet] as const,
      [drum(0.345, 0.36, 0.1).translate(0, 0.07, 0), leather] as const,
      [drum(0.36, 0.49, 0.06), helmet] as const,
    ].map(([shape, colour]): Part => [shape.rotateX(-0.22).translate(0, 1.68, -0.03), colour]),
  ]);
}

/** Where a hand holds the hammer, below the origin: it swings about this point. */
export const HAMMER_REACH = 1.7;

/** Its face is at the origin and strikes towards +z. */
export function hammerFigure(): Figure {
  const along = (shape: BufferGeometry, z: number) => shape.rotateX(Math.PI / 2).translate(0, 0, z);
  return figure([
    [along(drum(0.36, 0.36, 0.86), -0.55), STEEL],
    [along(drum(0.4, 0.44, 0.2), -0.1), "#b9c7d2"],
    [along(drum(0.44, 0.4, 0.2), -1), "#b9c7d2"],
    [drum(0.1, 0.11, 2.1, 10).translate(0, -0.6, -0.55), WOOD],
    [drum(0.135, 0.15, 0.7, 10).translate(0, -1.45, -0.55), "#c23b22"],
  ]);
}

export const CHISEL_LENGTH = 1.45;

/** Its edge is at the origin and points towards +z. */
export function chiselFigure(): Figure {
  const along = (shape: BufferGeometry, z: number) => shape.rotateX(Math.PI / 2).translate(0, 0, z);
  const edge = drum(0.2, 0.1, 0.36, 4)
    .rotateY(Math.PI / 4)
    .scale(1.05, 1, 0.5);
  return figure([
    [along(edge, -0.18), "#dde6ec"],
    [along(drum(0.07, 0.07, 0.4, 8), -0.52), "#b9c7d2"],
    [along(drum(0.12, 0.17, 0.66, 12), -1.03), "#1f63b5"],
    [along(drum(0.18, 0.16, 0.1, 12), 0.05 - CHISEL_LENGTH), STEEL],
  ]);
}

/** Layered rock that fills the given box, standing on the origin. */
export function pedestalFigure(width: number, height: number, depth: number): Figure {
  const tones = ["#77695f", "#94857a", "#827469", "#a99a8b"];
  const layer = height / tones.length;
  const mesh = figure(
    tones.map((tone, level): Part => {
      const spread = [0.12, 0, 0.05, 0][level] ?? 0;
      const slab = new RoundedBoxGeometry(width + spread, layer, depth + spread, 1, 0.07);
      return [slab.translate(0, layer * (level + 0.5), 0), tone];
    }),
  );
  mesh.receiveShadow = true;
  return mesh;
}
