/** The board: a sandy clearing on a green hilltop, ringed by palms and crags. */
import {
  BufferAttribute,
  BufferGeometry,
  CircleGeometry,
  ConeGeometry,
  CylinderGeometry,
  DodecahedronGeometry,
  Group,
  IcosahedronGeometry,
  Mesh,
  MeshLambertMaterial,
  type Vector3,
} from "three";
import { type Drawing, disc, paint, placed } from "../art/drawing";
import { type Figure, figure, type Part } from "./modelling";
import { painted, scatter } from "./textures";

const RADIUS = 12;
const SECTORS = 14;
const GREENS = ["#3f8f4a", "#2f7a48", "#5ba648", "#4a9a55"] as const;

type Between = ReturnType<typeof scatter>;

const green = (between: Between) => GREENS[Math.floor(between(0, GREENS.length))] ?? GREENS[0];

function blob(radius: number, wobble: number, phase: number): string {
  const points = Array.from({ length: 96 }, (_, step) => {
    const angle = (step / 96) * Math.PI * 2;
    const reach = radius + wobble * (Math.sin(angle * 5 + phase) + 0.6 * Math.sin(angle * 9));
    return `${Math.cos(angle) * reach} ${Math.sin(angle) * reach}`;
  });
  return `M${points.join("L")}Z`;
}

function groundArt(trackRadius: number): Drawing {
  const between = scatter(5);
  const spots = (count: number, near: number, far: number, size: number) =>
    Array.from({ length: count }, () => {
      const [angle, reach] = [between(0, Math.PI * 2), between(near, far)];
      return disc(Math.cos(angle) * reach, Math.sin(angle) * reach, between(size / 3, size));
    }).join("");
  const footprint: Drawing = [
    { d: "M0 0L0 -.34M0 0L-.2 -.24M0 0L.2 -.24M0 0V.06", line: "#cfa869", width: 0.11 },
  ];
  const prints = Array.from({ length: 26 }, (_, step) =>
    placed([placed(footprint, { x: trackRadius + 1.55 + (step % 2) * 0.4 })], {
      turn: -step * 8 - (step > 12 ? 75 : 0),
    }),
  );
  return [
    { d: disc(0, 0, RADIUS + 1), fill: "#6aa84c" },
    { d: spots(70, 8, RADIUS, 0.9), fill: "#5f9e47" },
    { d: blob(7.9, 0.3, 2), fill: "#8fbb58" },
    { d: blob(7.2, 0.25, 0), fill: "#d9b878" },
    { d: blob(6.8, 0.2, 1), fill: "#e8cb8f" },
    { d: spots(40, 2, 6.3, 0.5), fill: "#edd39d" },
    { d: disc(0, 0, trackRadius), line: "#c39a5e", width: 1.75 },
    { d: disc(0, 0, trackRadius), line: "#a87a48", width: 1.55 },
    { d: blob(2.35, 0.1, 0), fill: "#d8b577" },
    { d: spots(170, 5, 7.2, 0.06) + spots(50, 1.6, 3, 0.07), fill: "#b8925a" },
    { d: spots(90, 8.2, RADIUS, 0.07), fill: "#f7e48a" },
    ...prints,
  ];
}

/** A leaf that arches outwards along +x, seen from both sides. */
function frond(length: number, rise: number): BufferGeometry {
  const ribs = [0, 0.3, 0.65, 1].map((t, at) => {
    const [x, y] = [t * length, rise * t * (2.6 - 2.7 * t) * length];
    const half = length * ([0.02, 0.15, 0.15, 0][at] ?? 0);
    return { left: [x, y - half / 2, -half], spine: [x, y, 0], right: [x, y - half / 2, half] };
  });
  const corners = ribs.slice(1).flatMap((far, at) => {
    const near = ribs[at] ?? far;
    const top = [near.left, near.spine, far.spine, near.left, far.spine, far.left];
    top.push(near.spine, near.right, far.right, near.spine, far.right, far.spine);
    return [...top, ...top.toReversed()];
  });
  const positions = new BufferAttribute(new Float32Array(corners.flat()), 3);
  return new BufferGeometry().setAttribute("position", positions);
}

function crown(between: Between, length: number, rise: number, height = 0): Part[] {
  return Array.from({ length: 7 }, (_, leaf) => [
    frond(length * between(0.85, 1.1), rise * between(0.7, 1.2))
      .rotateY(leaf * 0.9 + between(0, 0.3))
      .translate(0, height, 0),
    green(between),
  ]);
}

function palm(between: Between): Part[] {
  const height = between(2.2, 3.2);
  const trunk = Array.from({ length: 5 }, (_, ring): Part => {
    const shape = new CylinderGeometry(0.17, 0.11, height / 5, 6, 1, true);
    return [shape.translate(0, (height * (ring + 0.5)) / 5, 0), ring % 2 ? "#8a5a32" : "#9c6a3c"];
  });
  const lean = between(-0.16, 0.16);
  return [...trunk, ...crown(between, 1.55, 0.32, height)].map(([shape, colour]) => [
    shape.rotateZ(lean),
    colour,
  ]);
}

function crag(between: Between): Part[] {
  let [radius, top] = [between(0.95, 1.25), 0];
  return ["#b9744c", "#d49866", "#c2814f", "#78ad50"].map((tone, level) => {
    const height = level === 3 ? 0.12 : between(0.35, 0.7);
    const shape = new CylinderGeometry(radius * 0.88, radius, height, 7);
    shape.rotateY(level * 0.2).translate(0, top + height / 2, 0);
    radius *= 0.87;
    top += height;
    return [shape, tone];
  });
}

function tent(): Part[] {
  const prism = (size: number, length: number) =>
    new CylinderGeometry(size, size, length, 3).rotateX(-Math.PI / 2).translate(0, size / 2, 0);
  return [
    [prism(1, 1.9), "#f08a3c"],
    [prism(0.86, 1.94), "#f5e6c4"],
    [prism(0.5, 1.98), "#5a3a22"],
    [new CylinderGeometry(0.03, 0.03, 0.6, 4).translate(0, 1.75, -0.9), "#5a3a22"],
    [new ConeGeometry(0.14, 0.45, 3).rotateZ(Math.PI / 2).translate(-0.23, 1.9, -0.9), "#d6392b"],
  ];
}

function sector(index: number): Figure {
  const between = scatter(index * 1000);
  const at = (parts: Part[], x: number, z: number): Part[] =>
    parts.map(([shape, colour]) => [shape.translate(x, 0, z), colour]);
  const bush = (size: number): Part[] => [
    [new IcosahedronGeometry(size, 1).scale(1.2, 0.8, 1).translate(0, size / 4, 0), green(between)],
  ];
  const stone: Part = [new DodecahedronGeometry(between(0.2, 0.42)).scale(1.3, 0.8, 1), "#a39889"];
  const landmark = index === 8 ? tent() : index % 3 === 0 ? crag(between) : palm(between);
  return figure(
    [
      ...at(landmark, between(-0.6, 0.6), index === 8 ? 9 : between(9.6, 10.4)),
      ...at(crown(between, between(0.7, 1.05), 0.9), between(1, 2), between(8, 8.9)),
      ...at([stone], between(-2, -0.8), between(7.8, 8.8)),
      ...[-1.9, -0.6, 0.7, 1.9].flatMap((x) => at(bush(between(0.6, 1)), x, between(11, 11.6))),
    ],
    { faceted: true },
  );
}

export class Valley extends Group {
  private readonly sectors = Array.from({ length: SECTORS }, (_, index) => sector(index));

  constructor(trackRadius: number) {
    super();
    const size = 1536;
    const art = placed(groundArt(trackRadius), {
      x: size / 2,
      y: size / 2,
      scale: size / RADIUS / 2,
    });
    const ground = new Mesh(
      new CircleGeometry(RADIUS, 48).rotateX(-Math.PI / 2),
      new MeshLambertMaterial({ map: painted(size, size, (pen) => paint(pen, [art])) }),
    );
    ground.receiveShadow = true;
    // Drawn after what stands on it, so that its hidden pixels are never shaded.
    ground.renderOrder = 1;
    this.add(ground, ...this.sectors);
    this.sectors.forEach((mesh, index) => {
      mesh.rotation.y = (index / SECTORS) * Math.PI * 2;
      mesh.castShadow = false;
    });
  }

  /** Leaves out the scenery that would stand between the eye and the game. */
  clearViewFrom(eye: Vector3): void {
    const bearing = Math.atan2(eye.x, eye.z);
    for (const mesh of this.sectors) mesh.visible = Math.cos(mesh.rotation.y - bearing) < 0.78;
  }
}
