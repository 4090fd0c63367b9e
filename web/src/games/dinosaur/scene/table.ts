/** Everything on the table, placed as a view says. */
import {
  CircleGeometry,
  Color,
  CylinderGeometry,
  GreaterDepth,
  Group,
  Mesh,
  MeshBasicMaterial,
  MeshLambertMaterial,
  NotEqualStencilFunc,
  type Object3D,
  Raycaster,
  ReplaceStencilOp,
  Vector3,
} from "three";
import { SQUARES } from "../art/pieces";
import type { Pose } from "../playback/frames";
import type { Line } from "../rock/aim";
import type { View } from "../types.gen";
import { boulderShape, cubeShape, TOP_FACE } from "./cubes";
import { dinosaurFigure, pedestalFigure, timFigure } from "./figures";
import { type Figure, figure } from "./modelling";
import { boulderFaces, dieFaces, scatter, squareFace } from "./textures";

const SQUARE_HEIGHT = 0.05;
const DIE_NUMBERS = [1, 2, 3, 4, 5, 6];
const AFAR = 30;

export interface Touch {
  boulder: number;
  point: Vector3;
  normal: Vector3;
}

export function place(body: Object3D, pose: Pose): void {
  body.position.fromArray(pose);
  body.quaternion.fromArray(pose, 3).normalize();
  body.visible = true;
  body.updateMatrixWorld();
}

/** Adds a faint outline wherever the figure is hidden, as players must aim away from Tim. */
function showThroughRock(solid: Figure): void {
  const haze = new MeshBasicMaterial({
    opacity: 0.45,
    transparent: true,
    depthWrite: false,
    depthFunc: GreaterDepth,
    // The stencil lets each pixel be tinted once, however many of the figure's parts lie there.
    stencilWrite: true,
    stencilRef: 1,
    stencilFunc: NotEqualStencilFunc,
    stencilZPass: ReplaceStencilOp,
  });
  solid.add(new Mesh(solid.geometry, haze));
  // Drawn after its outline, so that it does not count as hiding itself.
  solid.material.transparent = true;
  solid.renderOrder = 1;
}

export class Table extends Group {
  readonly boulders: Figure[];
  readonly dinosaur = dinosaurFigure();
  readonly tim = timFigure();
  readonly die: Figure;
  /** The boulders, then the dinosaur: numbered as the server's frames number them. */
  readonly bodies: Figure[];
  private readonly squares: Mesh[];
  private aimedAt: number | null = null;
  private faulted: readonly number[] = [];

  constructor(private readonly first: View) {
    super();
    this.boulders = this.quarry();
    this.bodies = [...this.boulders, this.dinosaur];
    this.dinosaur.receiveShadow = true;
    this.die = new Mesh(undefined, new MeshLambertMaterial({ map: dieFaces(DIE_NUMBERS) }));
    this.die.material.emissive.set("#12301a");
    this.die.castShadow = true;
    this.die.scale.setScalar(0.8);
    this.squares = this.layTrack();
    showThroughRock(this.tim);
    const pedestal = pedestalFigure(...first.scene.pedestal);
    this.add(...this.bodies, ...this.squares, this.tim, this.die, pedestal);
  }

  show(view: View): void {
    this.boulders.forEach((mesh, number) => {
      const pose = view.boulders[number]?.pose;
      mesh.scale.setScalar(1);
      if (pose) place(mesh, pose);
      else mesh.visible = false;
    });
    place(this.dinosaur, view.dinosaur.pose);
    this.tim.position.copy(this.squareAt(view.tim));
    this.tim.rotation.z = 0;
    this.tim.scale.setScalar(1);
    this.die.visible = false;
  }

  squareAt(square: number): Vector3 {
    return this.squares[square]?.position.clone() ?? new Vector3();
  }

  /** Tim and the track's pictures turn to the viewer, so that they read from every side. */
  face(bearing: number): void {
    for (const piece of [this.tim, ...this.squares]) piece.rotation.y = bearing;
  }

  /** Gives the die this number on its +y face, and the die's other numbers around it. */
  loadDie(number: number): void {
    const others = this.first.die_faces.toSpliced(this.first.die_faces.indexOf(number), 1);
    const faces = Array.from({ length: 5 }, (_, face) => others[face % others.length] ?? number);
    const cells = faces.toSpliced(TOP_FACE, 0, number).map((face) => DIE_NUMBERS.indexOf(face));
    this.die.geometry.dispose();
    this.die.geometry = cubeShape(cells, DIE_NUMBERS.length, 0.12);
  }

  highlight(boulder: number | null): void {
    this.aimedAt = boulder;
    this.glow();
  }

  redden(boulders: readonly number[]): void {
    this.faulted = boulders;
    this.glow();
  }

  private glow(): void {
    this.boulders.forEach(({ material }, number) => {
      const unaimed = this.faulted.includes(number) ? "#8a1420" : "#000";
      material.emissive.set(number === this.aimedAt ? "#7a5c10" : unaimed);
    });
  }

  /** The first boulder along a ray. */
  touch(ray: Raycaster): Touch | null {
    const [hit] = ray.intersectObjects(this.boulders.filter((mesh) => mesh.visible));
    if (!hit?.face) return null;
    const normal = hit.face.normal.clone().applyQuaternion(hit.object.quaternion);
    return { boulder: this.boulders.indexOf(hit.object as Figure), point: hit.point, normal };
  }

  /** The first boulder that a strike's line meets, coming from afar. */
  meet({ point, direction }: Line): Touch | null {
    const along = new Vector3(...direction).normalize();
    return this.touch(new Raycaster(new Vector3(...point).addScaledVector(along, -AFAR), along));
  }

  /** The pose of each body as it is drawn, or null for one that is off the table. */
  poses(): (number[] | null)[] {
    return this.bodies.map(({ visible, position, quaternion }) =>
      visible ? [...position.toArray(), ...quaternion.toArray()] : null,
    );
  }

  private quarry(): Figure[] {
    const map = boulderFaces(this.first.boulders.map(({ letter }) => letter));
    const between = scatter(3);
    return this.first.boulders.map(({ bones }, number) => {
      const shade = between(0.9, 1.3);
      const color = new Color(shade, shade * between(0.98, 1.1), shade * between(1, 1.1));
      const mesh = new Mesh(
        boulderShape(number, bones, this.first.scene.boulder_rounding),
        new MeshLambertMaterial({ map, color }),
      );
      mesh.castShadow = true;
      mesh.receiveShadow = true;
      return mesh;
    });
  }

  private layTrack(): Mesh[] {
    const { track, scene } = this.first;
    const radius = Math.min(0.7, (0.9 * Math.PI * scene.track_radius) / track.length);
    const top = new CircleGeometry(radius, 28).rotateX(-Math.PI / 2);
    const faces = new Map(
      Object.entries(SQUARES).map(([kind, { picture, colour }]) => [
        kind,
        new MeshLambertMaterial({ map: squareFace(picture, colour) }),
      ]),
    );
    const rims = figure(
      track.map(({ position: [x, , z] }) => [
        new CylinderGeometry(radius, radius * 1.04, SQUARE_HEIGHT, 28, 1, true).translate(
          x,
          SQUARE_HEIGHT / 2,
          z,
        ),
        "#5a3a22",
      ]),
    );
    rims.castShadow = false;
    this.add(rims);
    return track.map(({ kind, position: [x, , z] }) => {
      const square = new Mesh(top, faces.get(kind));
      square.position.set(x, SQUARE_HEIGHT, z);
      square.receiveShadow = true;
      return square;
    });
  }
}
