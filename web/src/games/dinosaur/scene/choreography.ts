/** How each beat of a timeline moves the pieces. */
import {
  Group,
  IcosahedronGeometry,
  MathUtils,
  Mesh,
  MeshBasicMaterial,
  type Object3D,
  Quaternion,
  Vector3,
} from "three";
import { keysOf, poseAt } from "../playback/frames";
import type { Beat } from "../playback/timeline";
import { powerOf } from "../rock/aim";
import type { Struck, View } from "../types.gen";
import { normalOf, TOP_FACE } from "./cubes";
import { place, type Table } from "./table";
import type { HeldTool } from "./tools";
import type { Viewport } from "./viewport";

/** Poses the pieces for a share of a beat, from 0 to 1. */
export type Step = (progress: number) => void;

const UP = new Vector3(0, 1, 0);
/** Thrown cubes stop between the pedestal and the track. */
const LANDING_RADIUS = 2.95;

export class Dust extends Group {
  private readonly haze = new MeshBasicMaterial({ color: "#f6e3c0", transparent: true });

  constructor() {
    super();
    for (let puff = 0; puff < 7; puff++) {
      const mesh = new Mesh(new IcosahedronGeometry(0.14 + (puff % 3) * 0.04, 1), this.haze);
      mesh.position.set(Math.cos(puff * 0.9) * 0.5, Math.sin(puff * 0.9) * 0.5, 0);
      this.add(mesh);
    }
    this.visible = false;
  }

  spread(from: Object3D, progress: number): void {
    this.visible = progress < 1;
    this.position.copy(from.position);
    this.quaternion.copy(from.quaternion);
    this.scale.setScalar(0.5 + Math.sqrt(progress) * 1.3);
    this.haze.opacity = 0.85 * (1 - progress);
  }
}

export interface Cast {
  table: Table;
  tool: HeldTool;
  dust: Dust;
  viewport: Viewport;
  /** The view that the move leads to. */
  after: View;
  /** Where on the screen a seat's pile is, or the deposit for null. */
  homeOf(keeper: number | null): DOMRect | undefined;
}

/** Call this when the beat begins, as it starts from where things are then. */
export function stepOf(beat: Beat, cast: Cast): Step {
  const { table } = cast;
  switch (beat.kind) {
    case "die":
      table.loadDie(beat.roll.die);
      return toss(table.die, TOP_FACE, cast);
    case "tumble": {
      const boulder = table.boulders[beat.exploration.boulder];
      return boulder ? toss(boulder, beat.exploration.face, cast) : () => {};
    }
    case "hop":
      return hop(table.tim, table.squareAt(beat.from), table.squareAt(beat.to));
    case "swing":
      return swing(beat.strike, cast);
    case "fall":
      return fall(beat.strike, beat.length / 1000, cast);
    case "carry":
      return carry(beat.boulders, beat.keeper, cast);
    default:
      return () => {};
  }
}

function hop(tim: Object3D, from: Vector3, to: Vector3): Step {
  return (progress) => {
    const flight = Math.min(1, progress / 0.8);
    const squash = progress > 0.8 ? Math.sin(((progress - 0.8) / 0.2) * Math.PI) * 0.12 : 0;
    tim.position.lerpVectors(from, to, flight);
    tim.position.y += 2.8 * flight * (1 - flight);
    tim.scale.set(1 + squash, 1 - squash, 1 + squash);
  };
}

/** Rolls a cube in from the viewer's side, clear of Tim, to stop with the given face up. */
function toss(cube: Object3D, face: number, { viewport, table, after }: Cast): Step {
  const tim = table.squareAt(after.tim);
  const side = Math.sin(Math.atan2(tim.x, tim.z) - viewport.facing) > 0 ? -1 : 1;
  const around = (radius: number, turn: number) =>
    new Vector3().setFromCylindricalCoords(radius, viewport.facing + side * turn, 0);
  const [from, to] = [around(8, 0.6), around(LANDING_RADIUS, 0.4)];
  const axle = UP.clone().cross(to.clone().sub(from)).normalize();
  const resting = new Quaternion()
    .setFromAxisAngle(UP, viewport.facing + 0.5)
    .multiply(new Quaternion().setFromUnitVectors(normalOf(face), UP));
  cube.visible = true;
  return (progress) => {
    const left = (1 - progress) ** 2;
    cube.quaternion.setFromAxisAngle(axle, -left * 11).multiply(resting);
    const upright = UP.clone().applyQuaternion(cube.quaternion.clone().invert());
    const lowestCorner = (Math.abs(upright.x) + Math.abs(upright.y) + Math.abs(upright.z)) / 2;
    const bounce = Math.abs(Math.cos(progress * Math.PI * 3.5)) * left * 2.6;
    cube.position.lerpVectors(to, from, left).setY(lowestCorner * cube.scale.y + bounce + 0.05);
  };
}

function holder(strike: Struck, { tool, viewport }: Cast): (drawn: number) => void {
  const [contact, direction] = [new Vector3(...strike.point), new Vector3(...strike.direction)];
  return (drawn) => tool.hold(strike.tool, contact, direction, drawn, viewport.camera.position);
}

/** How far back the hammer waits for a strike of this power. */
export const drawnFor = (power: number): number => 0.3 + power * 0.9;

function swing(strike: Struck, cast: Cast): Step {
  const hold = holder(strike, cast);
  const ready = drawnFor(powerOf(strike.speed, cast.after.scene));
  return (progress) => {
    const windUp = ready + 0.4 * MathUtils.smoothstep(progress, 0, 0.7);
    hold(windUp * (1 - Math.max(0, (progress - 0.72) / 0.28) ** 2));
  };
}

function fall(strike: Struck, seconds: number, cast: Cast): Step {
  const { table, tool, dust } = cast;
  const hold = holder(strike, cast);
  const motions = (strike.frames?.motions ?? []).map((motion) => ({
    body: table.bodies[motion.body],
    keys: keysOf(motion),
  }));
  const timHitAt = strike.frames?.tim_hit_at ?? Number.POSITIVE_INFINITY;
  return (progress) => {
    const time = progress < 1 ? progress * seconds : Number.MAX_VALUE;
    for (const { body, keys } of motions) {
      const pose = poseAt(keys, time);
      if (body && pose) place(body, pose);
    }
    hold(Math.min(time * 1.5, 1));
    tool.scale.setScalar(1 - MathUtils.smoothstep(time, 0.25, 0.45) * 0.99);
    tool.visible = time < 0.45;
    dust.spread(tool, strike.frames ? Math.min(1, time / 0.4) : 1);
    const dazed = time - timHitAt;
    table.tim.rotation.z =
      dazed > 0 && dazed < 2 ? Math.sin(dazed * 20) * 0.3 * Math.exp(-dazed * 3) : 0;
  };
}

/** Flies boulders off the table, towards the pile or the deposit on the page. */
function carry(boulders: readonly number[], keeper: number | null, cast: Cast): Step {
  const home = cast.homeOf(keeper) ?? new DOMRect();
  const { ray } = cast.viewport.rayThrough(home.left + home.width / 2, home.top + home.height / 2);
  const goal = ray.at(12, new Vector3());
  const flights = cast.table.boulders
    .filter((_, number) => boulders.includes(number))
    .map((mesh) => ({ mesh, from: mesh.position.clone() }));
  return (progress) => {
    for (const { mesh, from } of flights) {
      mesh.position.lerpVectors(from, goal, progress ** 2);
      mesh.position.y += Math.sin(progress * Math.PI) * 1.2;
      mesh.scale.setScalar(1 - progress * 0.7);
    }
  };
}
