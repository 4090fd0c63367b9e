/** The tool in the player's hand, and the arrows that show where a strike goes. */
import {
  ConeGeometry,
  CylinderGeometry,
  Group,
  Mesh,
  MeshBasicMaterial,
  TorusGeometry,
  Vector3,
} from "three";
import type { Struck } from "../types.gen";
import { CHISEL_LENGTH, chiselFigure, HAMMER_REACH, hammerFigure } from "./figures";

const FORWARDS = new Vector3(0, 0, 1);

export class HeldTool extends Group {
  private readonly chisel = chiselFigure();
  private readonly hammer = hammerFigure();
  private readonly wrist = new Group();
  private readonly arm = new Group();

  constructor() {
    super();
    this.hammer.position.y = HAMMER_REACH;
    this.wrist.position.y = -HAMMER_REACH;
    this.add(this.chisel, this.arm.add(this.wrist.add(this.hammer)));
    this.visible = false;
  }

  /** `drawn` is how far the hammer is pulled back: 0 at contact, 1 for the hardest strike. */
  hold(tool: Struck["tool"], contact: Vector3, direction: Vector3, drawn: number, eye: Vector3) {
    const withChisel = tool === "chisel";
    this.visible = true;
    this.scale.setScalar(1);
    this.position.copy(contact);
    this.lookAt(contact.clone().add(direction));
    this.chisel.visible = withChisel;
    this.arm.scale.setScalar(withChisel ? 0.62 : 0.9);
    this.arm.position.z = -(withChisel ? CHISEL_LENGTH : 0) - drawn * 0.7;
    this.wrist.rotation.x = -drawn * 0.55;
    // The handle points to the viewer's side, clear of the boulders underneath.
    this.arm.rotation.z = this.worldToLocal(eye.clone()).x > 2 ? 0.95 : -0.95;
  }
}

/** Drawn over the rock, so that it shows even when the spot is on the far side. */
export class Arrow extends Group {
  private readonly paint = new MeshBasicMaterial({ depthTest: false, transparent: true });
  private readonly edging = this.paint.clone();
  private readonly shafts: Mesh[] = [];
  private readonly heads: Mesh[] = [];

  constructor() {
    super();
    this.edging.color.set("#2b1a10");
    for (const [order, material] of [this.edging, this.paint].entries()) {
      const extra = material === this.edging ? 0.03 : 0;
      const shaft = new CylinderGeometry(0.055 + extra, 0.055 + extra, 1, 8).translate(0, 0.5, 0);
      const head = new ConeGeometry(0.18 + extra * 1.6, 0.4 + extra * 4, 12).translate(
        0,
        0.2 + extra,
        0,
      );
      const parts = [
        shaft.rotateX(Math.PI / 2),
        head.rotateX(Math.PI / 2),
        new TorusGeometry(0.2, 0.035 + extra, 6, 20),
      ];
      const meshes = parts.map((shape) =>
        Object.assign(new Mesh(shape, material), { renderOrder: 2 + order }),
      );
      this.shafts.push(...meshes.slice(0, 1));
      this.heads.push(...meshes.slice(1, 2));
      this.add(...meshes);
    }
    this.visible = false;
  }

  /** From the spot that is struck, longer for a harder strike. */
  point(contact: Vector3, direction: Vector3, power: number, colour: string): void {
    const length = 0.6 + power * 2;
    this.visible = true;
    this.position.copy(contact);
    this.quaternion.setFromUnitVectors(FORWARDS, direction);
    this.paint.color.set(colour);
    for (const shaft of this.shafts) shaft.scale.z = length;
    for (const head of this.heads) head.position.z = length;
  }
}
